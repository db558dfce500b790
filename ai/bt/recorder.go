package bt

import (
	"reflect"
	"slices"

	"offguard/ai/trace"
)

// recorder fills a Probe during one tick.
type recorder struct {
	call    *Call
	reports []Report
	facts   reflect.Value // the Probe's Facts
	outer   trace.Witness // the log's own, which is put back afterwards
	names   map[factPlace]string
}

// factPlace is where a fact lies in a struct of facts.
type factPlace struct {
	facts  reflect.Type
	offset uintptr
}

func (r *recorder) attach(p *Probe, call *Call, log *trace.Log) {
	r.call, r.reports, r.facts = call, p.open(call.shape), reflect.ValueOf(p.Facts)
	call.probe = r
	if log != nil {
		r.outer, log.Witness = log.Witness, r
	}
}

func (r *recorder) detach(log *trace.Log) {
	r.call.probe = nil
	if log != nil {
		log.Witness = r.outer
	}
}

// returned records a result at a node, and at each list above it as far as top.
func (r *recorder) returned(id, top NodeID, status Status) {
	for reason := r.call.reasonFor(status); id >= top; id = r.call.shape.infos[id].Parent {
		report := &r.reports[id]
		report.Status, report.Tick, report.Reason = status, r.call.now, reason
	}
}

func (r *recorder) aborted(id NodeID, event trace.ID) {
	report := &r.reports[id]
	report.Aborts++
	report.AbortedAt, report.Abort = r.call.now, event
}

// report is that of the node whose hook is running.
func (r *recorder) report() *Report { return &r.reports[r.call.at] }

func record[T any](r *recorder, readings *[]Reading, name string, value T) *Reading {
	reading := r.reading(readings, name)
	if reading.value == nil {
		reading.value = new(T)
	}
	*reading.value.(*T) = value
	return reading
}

// Saw records a fact, unless it is not one of the Probe's.
func (r *recorder) Saw(value any, changed trace.ID) {
	if r.outer != nil {
		r.outer.Saw(value, changed)
	}
	if name := r.nameOf(value); name != "" {
		reading := r.reading(&r.report().Facts, name)
		reading.Changed = changed
		reading.keep(value)
	}
}

func (r *recorder) reading(readings *[]Reading, name string) *Reading {
	i := slices.IndexFunc(*readings, func(r Reading) bool { return r.Name == name })
	if i < 0 {
		i, *readings = len(*readings), append(*readings, Reading{Name: name})
	}
	(*readings)[i].Tick = r.call.now
	return &(*readings)[i]
}

func (r *recorder) nameOf(value any) string {
	if r.facts.Kind() != reflect.Pointer {
		return ""
	}
	place := factPlace{r.facts.Type().Elem(), reflect.ValueOf(value).Pointer() - r.facts.Pointer()}
	if place.offset >= place.facts.Size() {
		return ""
	}
	name, known := r.names[place]
	if !known {
		if r.names == nil {
			r.names = map[factPlace]string{}
		}
		name = fieldAt(place.facts, place.offset, reflect.TypeOf(value).Elem())
		r.names[place] = name
	}
	return name
}

// fieldAt names the entry, perhaps in a nested struct, whose value lies at an offset in t.
func fieldAt(t reflect.Type, offset uintptr, value reflect.Type) string {
	if t.Kind() != reflect.Struct {
		return ""
	}
	for i := range t.NumField() {
		field := t.Field(i)
		if offset < field.Offset || offset >= field.Offset+field.Type.Size() || field.Type.Kind() != reflect.Struct {
			continue
		}
		if offset == field.Offset && field.Type.Field(0).Type == value {
			return field.Name
		}
		if inner := fieldAt(field.Type, offset-field.Offset, value); inner != "" {
			return field.Name + "." + inner
		}
	}
	return ""
}

package bt

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"offguard/ai/random"
	"offguard/ai/trace"
)

// flags is the byte that every node has at the start of an agent's block.
type flags uint8

const (
	lastStatus flags = 3 // the Status of its last tick
	entered    flags = 1 << 2
	aborted    flags = 1 << 3 // it was aborted after that tick
	finished   flags = 1 << 4 // its parent Parallel has its result
	skipped    flags = 1 << 5 // its last tick was Skipped, for which lastStatus has no room
	halted     flags = 1 << 6 // it is being aborted, and has had its last tick
)

func (f flags) last() Status {
	if f&skipped != 0 {
		return Skipped
	}
	return Status(f & lastStatus)
}

// concluded is the flags of a node that has just returned status.
func concluded(status Status) flags {
	return conclusions[status&7]
}

var conclusions = [8]flags{Success: flags(Success), Failure: flags(Failure), Running: flags(Running) | entered, Skipped: skipped}

// cursor is the child that a control node last entered or, with memory, reached.
type cursor = uint16

type tally struct{ Successes, Failures uint16 }

// thrashRecord counts the interrupts that one node has made in quick succession.
type thrashRecord struct {
	Round  uint32
	Streak uint8
}

// layOut gives each piece of state its place in one struct type, made for this
// tree. One allocation then holds an agent, and assignment and JSON cover all of it.
func (b *builder[C]) layOut() {
	type field struct {
		name   string
		typ    reflect.Type
		offset *uintptr
	}
	fields := []field{
		{"flags", reflect.ArrayOf(len(b.nodes), reflect.TypeFor[flags]()), new(uintptr)},
		{"round", reflect.TypeFor[uint32](), &b.round},
	}
	if slices.ContainsFunc(b.nodes, func(n node[C]) bool { return n.op == opRandomChoice }) {
		fields = append(fields, field{"stream", reflect.TypeFor[random.Stream](), &b.stream})
	}
	for i := range b.nodes {
		n := &b.nodes[i]
		if t := n.slotType(); t != nil && t.Size() > 0 {
			fields = append(fields, field{fmt.Sprint("node", i), t, &n.slot})
		}
		if n.hasClock() {
			b.clocks = append(b.clocks, NodeID(i))
		}
		if b.infos[i].Kind == KindAction {
			fields = append(fields, field{fmt.Sprint("entries", i), reflect.TypeFor[uint32](), &n.entries})
		}
		if n.op == opReactiveSequence || n.op == opReactiveFallback || n.mode != AbortNone || n.exclusive {
			fields = append(fields, field{fmt.Sprint("thrash", i), reflect.TypeFor[thrashRecord](), &n.thrash})
		}
		if s := n.scripts; s != nil && s.decides() {
			fields = append(fields, field{fmt.Sprint("answers", i), reflect.TypeFor[answers](), &s.answers})
		}
	}
	for i, v := range b.variables {
		fields = append(fields, field{fmt.Sprint("key", i), v.valueType, &v.offset})
		if v.scripted {
			fields = append(fields, field{fmt.Sprint("changed", i), reflect.TypeFor[trace.ID](), &v.changed})
		}
	}

	// Sorting by alignment wastes the least, and keeps the flags first. Alignments
	// above four differ between platforms, and the order must not, because saves show it.
	slices.SortStableFunc(fields, func(a, b field) int { return cmp.Compare(min(4, a.typ.Align()), min(4, b.typ.Align())) })
	members := make([]reflect.StructField, len(fields))
	for i, f := range fields {
		tag := fmt.Sprintf(`json:"%s,omitzero"`, f.name)
		members[i] = reflect.StructField{Name: fmt.Sprint("F", i), Type: f.typ, Tag: reflect.StructTag(tag)}
	}
	b.block = reflect.StructOf(members)
	b.size = b.block.Size()
	for i, f := range fields {
		*f.offset = b.block.Field(i).Offset
	}
	for i := range b.nodes {
		b.infos[i].entries = b.nodes[i].entries
	}
	link(b.nodes)
}

func (n *node[C]) hasClock() bool {
	return n.op == opTimeout || n.op == opDelay || n.op == opCooldown || n.op == opSleep
}

func (n *node[C]) slotType() reflect.Type {
	switch n.op {
	case opAction, opDecorator, opControl:
		return n.leaf.state
	case opRunOnce:
		return reflect.TypeFor[Status]()
	case opTryCatch:
		return reflect.TypeFor[bool]()
	case opSequence, opFallback, opReactiveSequence, opReactiveFallback, opSequenceWithMemory, opRandomChoice:
		return reflect.TypeFor[cursor]()
	case opParallel, opParallelAll:
		return reflect.TypeFor[tally]()
	case opRepeat, opRetry, opKeepRunning:
		return reflect.TypeFor[int32]()
	case opTimeout, opDelay, opCooldown, opSleep:
		return reflect.TypeFor[int64]()
	default:
		return nil
	}
}

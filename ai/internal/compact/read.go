package compact

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"reflect"
	"unsafe"
)

// Each byte that is read pays for some bytes of memory. A game's crowd takes about ten.
const freeMemory, memoryPerByte = 1 << 20, 64

var (
	errEnds   = errors.New("it ends too soon")
	errMemory = errors.New("it would take too much memory for its size")
)

// Reader reads values from bytes that need not be trusted. After an error it reads only zeros.
type Reader struct {
	data    []byte
	at      int
	memory  int64        // that it may still allocate
	strings *[256]string // recent ones, so that those which repeat are allocated once
	fresh   bool         // what it is reading into is zero, so that which was left out needs no clearing
	err     error
}

// NewReader returns a reader, which keeps nothing of data in what it reads.
func NewReader(data []byte) Reader {
	return Reader{data: data, memory: freeMemory + memoryPerByte*int64(len(data))}
}

// Err returns the first error.
func (r *Reader) Err() error { return r.err }

// Close is Err, once there should be nothing left.
func (r *Reader) Close() error {
	if r.at < len(r.data) {
		r.fail(errors.New("it goes on after its end"))
	}
	return r.err
}

// Read reads a description and its value into the value at an address. Fields are matched by name. One
// that the description lacks is left as it is, as are links; and a pointer that is set keeps its target.
func (r *Reader) Read(own *Type, p unsafe.Pointer) { r.decoderFor(own)(r, p) }

// List reads the description and the length of a list, and returns how to read each of its items into a new value.
func (r *Reader) List(item *Type) (count int, read func(unsafe.Pointer)) {
	if first := r.take(1); len(first) == 0 || kind(first[0]) != list {
		r.fail(errDescription)
	}
	decode := r.decoderFor(item)
	return r.count(item.size), func(p unsafe.Pointer) { decode.anew(r, p) }
}

func (r *Reader) decoderFor(own *Type) decoder {
	if r.strings == nil {
		r.strings = new([256]string)
	}
	if stored := r.described(own); stored != own {
		return match(stored, own)
	}
	return own.decoder()
}

// ReadBare reads what [Type.Append] wrote for the same type, into a new value.
func (r *Reader) ReadBare(own *Type, p unsafe.Pointer) { own.decoder().anew(r, p) }

// count reads the length of a list, whose items each take some memory.
func (r *Reader) count(size uintptr) int {
	n := r.number()
	if n > uint64(len(r.data)-r.at) {
		r.fail(errEnds)
	} else if r.memory -= int64(n) * int64(size); r.memory < 0 {
		r.fail(errMemory)
	}
	if r.err != nil {
		return 0
	}
	return int(n)
}

func (r *Reader) fail(err error) {
	if r.at = len(r.data); r.err == nil {
		r.err = err
	}
}

func (r *Reader) take(n uint64) (taken []byte) {
	if n > uint64(len(r.data)-r.at) {
		r.fail(errEnds)
		return nil
	}
	taken = r.data[r.at:][:n]
	r.at += int(n)
	return taken
}

func (r *Reader) number() uint64 {
	n, size := binary.Uvarint(r.data[r.at:])
	if size <= 0 {
		r.fail(errEnds)
		return 0
	}
	r.at += size
	return n
}

func (r *Reader) string(b []byte) string {
	if len(b) == 0 || r.strings == nil {
		return string(b)
	}
	recent := &r.strings[byte(len(b))*37+b[0]*11+b[len(b)/2]*5+b[len(b)-1]]
	if *recent != string(b) {
		*recent = string(b)
	}
	return *recent
}

// decoder reads one value to an address.
type decoder func(*Reader, unsafe.Pointer)

func (d decoder) anew(r *Reader, p unsafe.Pointer) {
	was := r.fresh
	r.fresh = true
	d(r, p)
	r.fresh = was
}

// zero gives a value what was left out of the stream for being zero.
func (d decoder) zero(p unsafe.Pointer, size uintptr) {
	if !blank(p, size) {
		d(&Reader{err: errEnds}, p)
	}
}

// match returns how to read a stored type as own or, if that is nil, how to pass over it.
func match(stored, own *Type) decoder {
	switch {
	case own == nil || stored.kind == nothing:
		return func(r *Reader, _ unsafe.Pointer) { r.skip(stored) }
	case stored.kind == pointer || own.kind == pointer:
		return matchPointer(stored, own)
	case stored.kind.isInteger() && own.kind.isInteger():
		return matchInteger(stored.kind, own)
	case stored.kind != own.kind:
		return func(r *Reader, _ unsafe.Pointer) {
			r.fail(fmt.Errorf("it has something else in place of a %s", own.of))
		}
	case own.kind == record:
		return matchFields(stored, own)
	case own.kind == list && own.of.Kind() == reflect.Array:
		return matchArray(stored, own)
	case own.kind == list:
		return matchSlice(stored, own)
	case own.kind == table:
		return matchMap(stored, own)
	case own.kind == float:
		return func(r *Reader, p unsafe.Pointer) {
			own.at(p).SetFloat(math.Float64frombits(bits.ReverseBytes64(r.number())))
		}
	case own.unmarshal == nil:
		return func(r *Reader, p unsafe.Pointer) { *(*string)(p) = r.string(r.take(r.number())) }
	}
	return func(r *Reader, p unsafe.Pointer) {
		if data := r.take(r.number()); len(data) == 0 {
			own.at(p).SetZero()
		} else if err := own.unmarshal(reflect.NewAt(own.of, p).Interface(), data); err != nil {
			r.fail(err)
		}
	}
}

func (r *Reader) skip(t *Type) {
	switch t.kind {
	case text:
		r.take(r.number())
	case list, pointer, table:
		for range r.count(0) {
			if t.key != nil {
				r.skip(t.key)
			}
			r.skip(t.elem)
		}
	case record:
		mask := r.take(uint64(t.maskSize()))
		for i, f := range t.fields {
			if has(mask, i) {
				r.skip(f.Type)
			}
		}
	default:
		r.number()
	}
}

func has(mask []byte, i int) bool { return i>>3 < len(mask) && mask[i>>3]>>(i&7)&1 != 0 }

func matchInteger(stored kind, own *Type) decoder {
	size, least, most := own.size, int64(0), uint64(math.MaxUint64)>>(64-8*own.size)
	switch own.kind {
	case signed:
		most, least = most>>1, -int64(most>>1)-1
	case boolean:
		most = 1
	default:
	}
	return func(r *Reader, p unsafe.Pointer) {
		n, negative := r.number(), false
		if stored == signed {
			n, negative = n>>1^-(n&1), n&1 != 0
		}
		switch {
		case negative && int64(n) < least || !negative && n > most:
			r.fail(fmt.Errorf("a number is too large for a %s", own.of))
		case size == 8:
			*(*uint64)(p) = n
		case size == 4:
			*(*uint32)(p) = uint32(n)
		case size == 2:
			*(*uint16)(p) = uint16(n)
		default:
			*(*uint8)(p) = uint8(n)
		}
	}
}

// matchPointer also reads a value that has since been put behind a pointer, or taken out from there.
func matchPointer(stored, own *Type) decoder {
	from, to := stored, own
	if stored.kind == pointer {
		from = stored.elem
	}
	if own.kind == pointer {
		to = own.elem
	}
	decode := match(from, to)
	return func(r *Reader, p unsafe.Pointer) {
		switch absent := from != stored && r.number() == 0; {
		case absent && to == own:
			decode.zero(p, to.size)
		case absent:
			*(*unsafe.Pointer)(p) = nil
		case to == own:
			decode(r, p)
		case r.memory < int64(to.size):
			r.fail(errMemory)
			*(*unsafe.Pointer)(p) = nil
		default:
			if r.memory -= int64(to.size); *(*unsafe.Pointer)(p) == nil {
				*(*unsafe.Pointer)(p) = reflect.New(to.of).UnsafePointer()
			}
			decode(r, *(*unsafe.Pointer)(p))
		}
	}
}

func matchFields(stored, own *Type) decoder {
	type step struct {
		offset, size uintptr
		decode       decoder
	}
	byName := map[string][]field{} // an embedded struct may repeat a name
	for _, f := range own.fields {
		byName[f.name] = append(byName[f.name], f)
	}
	steps := make([]step, len(stored.fields))
	for i, f := range stored.fields {
		var to field
		if same := byName[f.name]; len(same) > 0 {
			to, byName[f.name] = same[0], same[1:]
		}
		steps[i] = step{to.offset, to.size, match(f.Type, to.Type)}
	}
	return func(r *Reader, p unsafe.Pointer) {
		mask := r.take(uint64(stored.maskSize()))
		for group, present := range mask {
			for ; present != 0; present &= present - 1 {
				if i := group<<3 + bits.TrailingZeros8(present); i < len(steps) {
					steps[i].decode(r, unsafe.Add(p, steps[i].offset))
				}
			}
		}
		for i := 0; !r.fresh && i < len(steps); i++ {
			if s := &steps[i]; s.size > 0 && !has(mask, i) {
				s.decode.zero(unsafe.Add(p, s.offset), s.size)
			}
		}
	}
}

func matchArray(stored, own *Type) decoder {
	decode, length, size := match(stored.elem, own.elem), own.of.Len(), own.elem.size
	return func(r *Reader, p unsafe.Pointer) {
		count := r.count(0)
		for i := range max(count, length) {
			switch {
			case i >= count && r.fresh:
				return
			case i >= length:
				r.skip(stored.elem)
			case i >= count:
				decode.zero(unsafe.Add(p, uintptr(i)*size), size)
			default:
				decode(r, unsafe.Add(p, uintptr(i)*size))
			}
		}
	}
}

func matchSlice(stored, own *Type) decoder {
	decode, size := match(stored.elem, own.elem), own.elem.size
	return func(r *Reader, p unsafe.Pointer) {
		items, count := own.at(p), r.count(size)
		items.SetZero()
		items.Grow(count)
		items.SetLen(count)
		for i, first := 0, items.UnsafePointer(); i < count && r.err == nil; i++ {
			decode.anew(r, unsafe.Add(first, uintptr(i)*size))
		}
	}
}

func matchMap(stored, own *Type) decoder {
	decodeKey, decode := match(stored.key, own.key), match(stored.elem, own.elem)
	return func(r *Reader, p unsafe.Pointer) {
		m, count := own.at(p), r.count(2*(own.key.size+own.elem.size))
		if m.SetZero(); count > 0 {
			m.Set(reflect.MakeMap(own.of))
		}
		for i := 0; i < count && r.err == nil; i++ {
			key, value := reflect.New(own.key.of), reflect.New(own.elem.of)
			decodeKey(r, key.UnsafePointer())
			decode(r, value.UnsafePointer())
			m.SetMapIndex(key.Elem(), value.Elem())
		}
	}
}

package compact

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"reflect"
	"slices"
	"unsafe"
)

// failure carries an error up from deep in a value, so that the usual path has none to pass on.
type failure struct{ error }

// Append writes the value at an address, without its description.
func (t *Type) Append(to []byte, p unsafe.Pointer) (all []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			failed, ours := cause.(failure)
			if !ours {
				panic(cause)
			}
			all, err = to, failed.error
		}
	}()
	all, _ = t.write(to, p)
	return all, nil
}

// write also reports whether the value is other than zero.
func (t *Type) write(b []byte, p unsafe.Pointer) (_ []byte, some bool) {
	switch t.kind {
	case record:
		return t.writeFields(b, p)
	case text:
		if t.marshal != nil {
			return t.writeMarshalled(b, p)
		}
		s := *(*string)(p)
		return append(binary.AppendUvarint(b, uint64(len(s))), s...), s != ""
	case list:
		return t.writeItems(b, p)
	case pointer:
		if p = *(*unsafe.Pointer)(p); p == nil {
			return append(b, 0), false
		}
		b, _ = t.elem.write(append(b, 1), p)
		return b, true
	case table:
		return t.writeEntries(b, t.at(p))
	case float:
		number := t.at(p).Float()
		if math.IsNaN(number) { // its other bits differ between platforms
			number = math.NaN()
		}
		n := bits.ReverseBytes64(math.Float64bits(number))
		return binary.AppendUvarint(b, n), n != 0
	case nothing:
		if !t.at(p).IsZero() {
			panic(failure{fmt.Errorf("a %s cannot be saved", t.of)})
		}
		return append(b, 0), false
	default:
		n := load(p, t.size)
		return binary.AppendUvarint(b, t.kind.fold(n, t.size)), n != 0
	}
}

func (t *Type) at(p unsafe.Pointer) reflect.Value { return reflect.NewAt(t.of, p).Elem() }

func load(p unsafe.Pointer, size uintptr) uint64 {
	switch size {
	case 8:
		return *(*uint64)(p)
	case 4:
		return uint64(*(*uint32)(p))
	case 1:
		return uint64(*(*uint8)(p))
	}
	return uint64(*(*uint16)(p))
}

// fold makes a signed integer that is near zero a small number.
func (k kind) fold(n uint64, size uintptr) uint64 {
	if k != signed {
		return n
	}
	spare := (64 - 8*size) & 63
	whole := int64(n<<spare) >> spare
	return uint64(whole<<1 ^ whole>>63)
}

// blank reports whether memory is all zeros. A zero value need not be, since it may have links and padding.
func blank(p unsafe.Pointer, size uintptr) bool {
	for ; size > uintptr(len(zeros)); size -= uintptr(len(zeros)) {
		if *(*[len(zeros)]byte)(unsafe.Add(p, size-uintptr(len(zeros)))) != zeros {
			return false
		}
	}
	return unsafe.String((*byte)(p), size) == string(zeros[:size])
}

var zeros [1024]byte

func (t *Type) writeFields(b []byte, p unsafe.Pointer) (_ []byte, some bool) {
	mask := len(b)
	for b = append(b, 0); len(b)-mask < t.maskSize(); {
		b = append(b, 0)
	}
	for i := range t.fields {
		f := &t.fields[i]
		switch at := unsafe.Add(p, f.offset); {
		case f.integer:
			n := load(at, f.size)
			if n == 0 {
				continue
			}
			b = binary.AppendUvarint(b, f.kind.fold(n, f.size))
		case f.size == 0 || (f.size < 8 || binary.LittleEndian.Uint64((*[8]byte)(at)[:]) == 0) && blank(at, f.size):
			continue
		default:
			var present bool
			before := len(b)
			if f.kind == record {
				b, present = f.writeFields(b, at)
			} else {
				b, present = f.write(b, at)
			}
			if !present {
				b = b[:before]
				continue
			}
		}
		b[mask+i>>3] |= 1 << (i & 7)
		some = true
	}
	return b, some
}

func (t *Type) writeItems(b []byte, p unsafe.Pointer) (_ []byte, some bool) {
	elem, isArray := t.elem, t.of.Kind() == reflect.Array
	if isArray && t.size == 0 {
		return append(b, 0), false
	}
	var count int
	if isArray {
		memory := unsafe.Slice((*byte)(p), t.size)
		for len(memory) >= 8 && binary.LittleEndian.Uint64(memory[len(memory)-8:]) == 0 {
			memory = memory[:len(memory)-8]
		}
		for len(memory) > 0 && memory[len(memory)-1] == 0 {
			memory = memory[:len(memory)-1]
		}
		count = int((uint32(len(memory)) + uint32(elem.size) - 1) / uint32(elem.size))
	} else {
		items := *(*[]byte)(p) // every slice has this shape
		p, count = unsafe.Pointer(unsafe.SliceData(items)), len(items)
	}
	start := len(b)
	b = append(b, 0)
	if elem.kind == unsigned && elem.size == 1 { // the last of an array's is not zero
		for _, n := range unsafe.Slice((*byte)(p), count) {
			b = binary.AppendUvarint(b, uint64(n))
		}
		return setCount(b, start, count), count > 0
	}
	kept, end := 0, len(b)
	for i := range count {
		if b, some = elem.write(b, unsafe.Add(p, uintptr(i)*elem.size)); some || !isArray {
			kept, end = i+1, len(b)
		}
	}
	return setCount(b[:end], start, kept), kept > 0
}

// setCount writes a varint where one byte was left for it.
func setCount(b []byte, at, count int) []byte {
	if count < 0x80 {
		b[at] = byte(count)
		return b
	}
	var number [binary.MaxVarintLen64]byte
	return slices.Replace(b, at, at+1, number[:binary.PutUvarint(number[:], uint64(count))]...)
}

func (t *Type) writeMarshalled(b []byte, p unsafe.Pointer) (_ []byte, some bool) {
	start, value := len(b), reflect.NewAt(t.of, p)
	if b = append(b, 0); value.Elem().IsZero() {
		return b, false
	}
	b, err := t.marshal(value.Interface(), b)
	if err != nil {
		panic(failure{err})
	}
	size := len(b) - start - 1
	return setCount(b, start, size), size > 0
}

func (t *Type) writeEntries(b []byte, m reflect.Value) (_ []byte, some bool) {
	entries := make([]string, 0, m.Len())
	key, value := reflect.New(t.key.of), reflect.New(t.elem.of)
	for next := m.MapRange(); next.Next(); {
		key.Elem().SetIterKey(next)
		value.Elem().SetIterValue(next)
		entry, _ := t.key.write(nil, key.UnsafePointer())
		entry, _ = t.elem.write(entry, value.UnsafePointer())
		entries = append(entries, string(entry))
	}
	slices.Sort(entries)
	b = binary.AppendUvarint(b, uint64(len(entries)))
	for _, entry := range entries {
		b = append(b, entry...)
	}
	return b, len(entries) > 0
}

// Package codec saves state as a compact binary stream, many times faster than as JSON.
// Equal states give equal bytes on every platform, so a hash of the stream identifies the state.
//
// State is what encoding/json would save: exported fields, by the names in their tags. A type
// with AppendBinary and UnmarshalBinary, or else MarshalText and UnmarshalText, saves itself.
// An empty slice or map comes back nil, and an interface must be nil.
//
// A stream is a series of values, each after a description of its fields. Those are matched by name
// when it is read, so it outlasts fields that are added, removed or moved. A [List] is written a little at a time, while the game goes on.
package codec

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"math"
	"reflect"
	"unsafe"

	"offguard/ai/internal/compact"
)

// Writer makes one stream. It is not for concurrent use.
type Writer struct {
	out     []byte
	waiting []part // what is to follow out
	work    int    // bytes that have been encoded since Advance last returned
	err     error
}

// part adds to a writer's stream until its work reaches a limit, and reports whether it has no more.
type part func(limit int) bool

// NewWriter returns a writer with room for size bytes and a few percent more, since to outgrow it copies them all at once.
func NewWriter(size int) *Writer { return &Writer{out: make([]byte, 0, size+size/24)} }

// Write adds the value that a pointer points to, as it is now.
func (w *Writer) Write(pointer any) {
	v := reflect.ValueOf(pointer)
	p := v.UnsafePointer()
	switch t := w.typeFor(v.Type().Elem()); {
	case t == nil:
	case len(w.waiting) == 0:
		w.out = w.encode(append(w.out, t.Description()...), t, p)
	default:
		encoded := w.encode(nil, t, p)
		w.waiting = append(w.waiting, func(int) bool {
			w.out = append(append(w.out, t.Description()...), encoded...)
			return true
		})
	}
}

func (w *Writer) typeFor(of reflect.Type) *compact.Type {
	t, err := compact.For(of)
	w.err = cmp.Or(w.err, err)
	return t
}

func (w *Writer) encode(to []byte, t *compact.Type, p unsafe.Pointer) []byte {
	all, err := t.Append(to, p)
	if w.work += len(all) - len(to); w.err == nil {
		w.err = err
	}
	return all
}

// Advance encodes about so many bytes, counting any that have had to be since it was last called. It reports whether the stream is whole.
func (w *Writer) Advance(bytes int) bool {
	for len(w.waiting) > 0 && w.waiting[0](bytes) {
		w.waiting = w.waiting[1:]
	}
	w.work = 0
	return len(w.waiting) == 0
}

// Finish encodes all that is left, and returns the stream.
func (w *Writer) Finish() ([]byte, error) {
	w.Advance(math.MaxInt)
	return w.out, w.err
}

// Hash identifies a stream, in 16 hexadecimal digits. It is a checksum, which a forger could match.
func Hash(stream []byte) string {
	// Processors compute both of these, and with two polynomials they are one check of 64 bits.
	return fmt.Sprintf("%08x%08x", crc32.ChecksumIEEE(stream), crc32.Checksum(stream, crc32.MakeTable(crc32.Castagnoli)))
}

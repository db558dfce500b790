package codec

import (
	"encoding/binary"
	"reflect"
	"unsafe"

	"offguard/ai/internal/compact"
	"offguard/ai/internal/plain"
)

// List writes a long list as it was at one moment, a few items at a time. The bytes are
// those that [Writer.Write] gives for a slice. The zero value is ready, and keeps its buffers from one stream to the next.
type List[T any] struct {
	next  int    // the first item that is not in the stream
	spans []span // in early, by item; zero for one that has not been secured
	early []byte
	copy  []T

	w    *Writer
	of   *compact.Type
	item func(int) *T
}

type span struct{ from, to int }

// Start adds a list to a stream. item is asked once for each, in any order, and what it returns is encoded at once. Until the
// stream is whole, an item must be secured before it changes. Any stream that the list was still being written to is finished first.
func (l *List[T]) Start(w *Writer, count int, item func(int) *T) {
	l.Finish()
	of := w.typeFor(reflect.TypeFor[T]())
	if of == nil {
		return
	}
	l.w, l.of, l.item, l.next, l.early = w, of, item, 0, l.early[:0]
	l.spans = append(l.spans[:0], make([]span, count)...)
	w.waiting = append(w.waiting, func(int) bool {
		w.out = binary.AppendUvarint(append(append(w.out, '['), of.Description()...), uint64(count))
		return true
	}, l.advance)
}

// Copy is [List.Start] for a slice, which may then change freely.
func (l *List[T]) Copy(w *Writer, items []T) {
	l.Finish()
	l.copy = append(l.copy[:0], items...)
	plain.DetachEach(l.copy)
	l.Start(w, len(items), func(i int) *T { return &l.copy[i] })
}

// Secure encodes an item, if a stream still needs it as it is.
func (l *List[T]) Secure(i int) {
	if l.w != nil {
		l.secure(i)
	}
}

func (l *List[T]) secure(i int) {
	if i >= l.next && i < len(l.spans) && l.spans[i].to == 0 {
		from := len(l.early)
		l.early = l.w.encode(l.early, l.of, unsafe.Pointer(l.item(i)))
		l.spans[i] = span{from, len(l.early)}
	}
}

// Finish finishes any stream that the list is still being written to.
func (l *List[T]) Finish() {
	if l.w != nil {
		_, _ = l.w.Finish() // its owner gets the same
	}
}

func (l *List[T]) advance(limit int) bool {
	const copiesPerEncoding = 16 // in the same time
	w := l.w
	for ; l.next < len(l.spans); l.next++ {
		switch s := l.spans[l.next]; {
		case w.work >= limit:
			return false
		case s.to == 0:
			w.out = w.encode(w.out, l.of, unsafe.Pointer(l.item(l.next)))
		default:
			w.out = append(w.out, l.early[s.from:s.to]...)
			w.work += (s.to - s.from) / copiesPerEncoding
		}
	}
	l.w, l.item = nil, nil
	return true
}

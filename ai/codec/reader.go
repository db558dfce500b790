package codec

import (
	"cmp"
	"reflect"
	"unsafe"

	"offguard/ai/internal/compact"
)

// Reader reads a stream that need not be trusted. It allocates at most 1 MiB and 64 bytes for each
// of the stream's. After an error it reads only zeros, so check once, at the end.
type Reader struct {
	in  compact.Reader
	err error
}

// NewReader returns a reader. The values that it reads share nothing with the stream.
func NewReader(stream []byte) *Reader { return &Reader{in: compact.NewReader(stream)} }

// Read reads the next value into what a pointer points to. A field that the stream
// does not describe is left as it is, and so is one that is not state.
func (r *Reader) Read(pointer any) {
	v := reflect.ValueOf(pointer)
	t, err := compact.For(v.Type().Elem())
	if r.err = cmp.Or(r.err, err); err == nil {
		r.in.Read(t, v.UnsafePointer())
	}
}

// ReadList reads a slice, or a [List]. Each item is read into what start returns, which is zero but for pointers to zero values.
func ReadList[T any](r *Reader, start func() T) []T {
	t, err := compact.For(reflect.TypeFor[T]())
	if r.err = cmp.Or(r.err, err); err != nil {
		return nil
	}
	count, read := r.in.List(t)
	items := make([]T, count)
	for i := 0; i < count && r.in.Err() == nil; i++ {
		items[i] = start()
		read(unsafe.Pointer(&items[i]))
	}
	return items
}

// Err returns the first error.
func (r *Reader) Err() error { return cmp.Or(r.err, r.in.Err()) }

// Close is [Reader.Err] for a stream that should have been read to its end.
func (r *Reader) Close() error { return cmp.Or(r.err, r.in.Close()) }

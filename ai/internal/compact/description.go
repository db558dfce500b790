package compact

import (
	"bytes"
	"errors"
	"strings"
)

// The limits of a description that is read.
const (
	longestDescription = 256 << 10
	deepestDescription = 64
)

var errDescription = errors.New("the description of its fields cannot be read")

func (t *Type) describe() string {
	var all strings.Builder
	all.WriteByte(byte(t.kind))
	for _, part := range [...]*Type{t.key, t.elem} {
		if part != nil {
			all.WriteString(part.description)
		}
	}
	for _, f := range t.fields {
		all.WriteString(`"` + f.name + `"` + f.description)
	}
	if t.kind == record {
		all.WriteByte(')')
	}
	return all.String()
}

// described reads a description. Its type is own itself, if that is what it describes.
func (r *Reader) described(own *Type) *Type {
	rest := r.data[r.at:]
	if n := len(own.description); n <= len(rest) && string(rest[:n]) == own.description {
		r.take(uint64(n))
		return own
	}
	head := Reader{data: rest[:min(len(rest), longestDescription)]}
	stored := head.parse(deepestDescription)
	if r.take(uint64(head.at)); head.err != nil {
		r.fail(errDescription)
	}
	return stored
}

func (r *Reader) parse(depth int) *Type {
	t := &Type{kind: nothing}
	if first := r.take(1); first != nil && depth > 0 {
		t.kind = kind(first[0])
	} else {
		r.fail(errDescription)
	}
	switch t.kind {
	case boolean, signed, unsigned, float, text, nothing:
	case list, pointer:
		t.elem = r.parse(depth - 1)
	case table:
		t.key, t.elem = r.parse(depth-1), r.parse(depth-1)
	case record:
		for string(r.take(1)) == `"` {
			name := string(r.take(uint64(bytes.IndexByte(r.data[r.at:], '"'))))
			r.take(1)
			t.fields = append(t.fields, field{name: name, Type: r.parse(depth - 1)})
		}
	default:
		t.kind = nothing
		r.fail(errDescription)
	}
	return t
}

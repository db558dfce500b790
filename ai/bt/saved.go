package bt

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"unsafe"

	"offguard/ai/internal/compact"
)

type savedInstance struct {
	Tree   string          `json:"tree"`
	State  json.RawMessage `json:"state"`
	Number uint32          `json:"number,omitempty"`

	binary []byte // in place of Tree and State: the tree's seal, and the block
}

// blockForm is how a tree's blocks are written in binary.
type blockForm struct {
	*compact.Type
	seal string // the tree's hash, and a checksum of the names and types in the block
	err  error
}

const hashSize, sealSize = 8, 12

func (t *Tree[C]) findForm() (form blockForm) {
	if form.Type, form.err = compact.For(t.block); form.err == nil {
		hash, _ := hex.DecodeString(t.hash) // it is hexadecimal
		form.seal = string(binary.LittleEndian.AppendUint32(hash, crc32.ChecksumIEEE([]byte(form.Description()))))
	}
	return form
}

// AppendBinary is [Instance.MarshalJSON] for package codec. If the states of the tree's leaves have since changed their fields, it counts as another tree.
func (in Instance[C]) AppendBinary(to []byte) ([]byte, error) {
	to = binary.AppendUvarint(to, uint64(in.number))
	switch {
	case in.Detached():
		return nil, errDetached
	case in.tree == nil:
		return to, nil
	}
	form := in.tree.form()
	if form.err != nil {
		return nil, form.err
	}
	return form.Append(append(to, form.seal...), in.block)
}

// UnmarshalBinary is [Instance.UnmarshalJSON] for what AppendBinary wrote.
func (in *Instance[C]) UnmarshalBinary(data []byte) error {
	number, size := binary.Uvarint(data)
	switch {
	case size > 0 && size == len(data):
		*in = Instance[C]{number: uint32(number)}
		return nil
	case size <= 0 || len(data) < size+sealSize:
		return errors.New("a tree's saved state is damaged")
	}
	return in.take(&savedInstance{Number: uint32(number), binary: bytes.Clone(data[size:])})
}

var errDetached = errors.New("the Instance is detached")

// MarshalJSON saves the state, leaves' states and working keys included, with the tree's hash.
func (in Instance[C]) MarshalJSON() ([]byte, error) {
	if in.Detached() {
		saved := *(*savedInstance)(in.block)
		if saved.Number = in.number; saved.binary != nil {
			return nil, errDetached
		}
		return json.Marshal(saved)
	}
	if in.tree == nil {
		return []byte("null"), nil
	}
	state, err := json.Marshal(in.value().Interface())
	if err != nil {
		return nil, err
	}
	return json.Marshal(savedInstance{Tree: in.tree.hash, State: state, Number: in.number})
}

// UnmarshalJSON restores a saved state into an instance made by
// [Tree.NewInstance] from the same tree. No hook fires: running actions carry on.
// The zero Instance takes any state, and is then [Instance.Detached].
func (in *Instance[C]) UnmarshalJSON(data []byte) error {
	var saved *savedInstance
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	return in.take(saved)
}

func (in *Instance[C]) take(saved *savedInstance) error {
	if saved == nil || in.tree == nil {
		if *in = (Instance[C]{}); saved != nil {
			in.block, in.number = unsafe.Pointer(saved), saved.Number
		}
		return nil
	}
	return in.restore(saved, in.tree)
}

// Detached reports whether the instance holds a decoded state, and needs [Instance.Attach] before it can run.
func (in Instance[C]) Detached() bool { return in.tree == nil && in.block != nil }

// ErrOtherTree is the cause of the error for a state that was saved from a different tree.
var ErrOtherTree = errors.New("the tree has changed")

// Attach gives a detached instance the tree that it was saved from. After an error it is unchanged.
func (in *Instance[C]) Attach(tree *Tree[C]) error {
	if !in.Detached() {
		return errors.New("the Instance is not detached")
	}
	saved := *(*savedInstance)(in.block)
	saved.Number = in.number
	return in.restore(&saved, tree)
}

func (in *Instance[C]) restore(saved *savedInstance, tree *Tree[C]) error {
	restored := Instance[C]{tree, reflect.New(tree.block).UnsafePointer(), saved.Number}
	if err := restored.decode(saved); err != nil {
		return err
	}
	if err := restored.check(); err != nil {
		return err
	}
	*in = restored
	return nil
}

func (in Instance[C]) decode(saved *savedInstance) error {
	from := saved.Tree
	switch {
	case saved.binary == nil && from == in.tree.hash:
		return json.Unmarshal(saved.State, in.value().Interface())
	case saved.binary == nil:
	case string(saved.binary[:sealSize]) == in.tree.form().seal:
		r := compact.NewReader(saved.binary[sealSize:])
		r.ReadBare(in.tree.form().Type, in.block)
		return r.Close()
	default:
		from = hex.EncodeToString(saved.binary[:hashSize])
	}
	return fmt.Errorf("%w: the state was saved from tree %s, not from this tree, %s", ErrOtherTree, from, in.tree.hash)
}

package save

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"
)

// packer returns one of a file's values as gzip members of its own. It is safe on any goroutine.
type packer func() ([]byte, error)

func appendPacked(file []byte, values ...packer) ([]byte, error) {
	for _, value := range values {
		packed, err := value()
		if err != nil {
			return nil, err
		}
		file = append(file, packed...)
	}
	return file, nil
}

// A gzip writer is large, and an autosave needs one twice a second.
var compressors = sync.Pool{New: func() any { return newCompressor(gzip.BestSpeed) }}

func newCompressor(level int) *gzip.Writer {
	compressor, _ := gzip.NewWriterLevel(nil, level) // fails only for a bad level
	return compressor
}

// A state is packed already, and is not text. It goes in the extra fields of gzip's headers, which
// gunzip passes over. Each has a subfield's two letters and length, and then a piece of the state.
const (
	subfield     = "OG"
	subfieldHead = len(subfield) + 2
	longestPiece = math.MaxUint16 - subfieldHead
)

// pack compresses a value as JSON, after any state that it has, but never so well that [unpacker] would refuse it.
func pack(value any, state []byte) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // maps and trees are XML
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	if text.Len() > maxValue {
		return nil, errValueTooLarge
	}
	packed := bytes.NewBuffer(make([]byte, 0, len(state)+len(state)/1024+text.Len()/4+256))
	add := func(compressor *gzip.Writer, piece, text []byte) {
		if compressor.Reset(packed); len(piece) > 0 {
			compressor.Extra = append(binary.LittleEndian.AppendUint16([]byte(subfield), uint16(len(piece))), piece...)
		}
		_, _ = compressor.Write(text) // nothing fails in memory
		_ = compressor.Close()
	}
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	for ; len(state) > longestPiece; state = state[longestPiece:] {
		add(compressor, state[:longestPiece], nil)
	}
	add(compressor, state, text.Bytes())
	if padding := shortfall(text.Bytes(), packed.Len()); padding > 0 {
		add(newCompressor(gzip.NoCompression), nil, bytes.Repeat([]byte(" "), padding))
	}
	return packed.Bytes(), nil
}

// unpacker reads a file's values, and refuses any that would take it past the limits before decoding it.
type unpacker struct {
	*json.Decoder
	packed *bytes.Reader
	member *gzip.Reader // nil between two
	spare  gzip.Reader
	gauge  gauge
	states []byte // that have come, and have not been taken
}

func unpack(packed []byte) *unpacker {
	u := &unpacker{packed: bytes.NewReader(packed), gauge: gauge{packed: len(packed)}}
	u.Decoder = json.NewDecoder(u)
	return u
}

// Read is for the decoder.
func (u *unpacker) Read(text []byte) (n int, err error) {
	for n == 0 && err == nil && len(text) > 0 {
		if u.member == nil {
			if err := u.spare.Reset(u.packed); err != nil {
				return 0, err
			}
			u.member = &u.spare
			if u.member.Multistream(false); len(u.member.Extra) > subfieldHead && bytes.HasPrefix(u.member.Extra, []byte(subfield)) {
				u.states = append(u.states, u.member.Extra[subfieldHead:]...)
			}
		}
		if n, err = u.member.Read(text); errors.Is(err, io.EOF) {
			u.member, err = nil, nil
		}
	}
	if refusal := u.gauge.take(text[:n]); refusal != nil {
		return 0, refusal
	}
	return n, err
}

// skip passes over a first value that [pack] made without a state, and does not read its JSON.
func (u *unpacker) skip() error {
	err := u.spare.Reset(u.packed)
	if u.spare.Multistream(false); err == nil {
		_, err = io.Copy(io.Discard, io.LimitReader(&u.spare, maxValue))
	}
	return err
}

// ended reports whether there are no more values. Unlike More, it leaves a fault for the next Decode to report.
func (u *unpacker) ended() bool {
	if u.More() {
		return false
	}
	_, err := u.Token()
	return errors.Is(err, io.EOF)
}

// storedState is how a value has a state.
type storedState struct {
	Packed int             `json:",omitempty"` // the length of its [keyframe]
	State  json.RawMessage `json:",omitempty"` // in place of that, as format 1 has it
}

// state takes the state of the value that has just been read, or returns nil if that has none.
func (u *unpacker) state(stored storedState) (*keyframe, error) {
	switch size := stored.Packed; {
	case len(stored.State) > 0:
		return newKeyframe(stored.State), nil
	case size == 0:
		return nil, nil
	case size < 0 || size > len(u.states):
		return nil, fmt.Errorf("%w: one of its states is missing", ErrCorrupt)
	default:
		k := &keyframe{packed: *bytes.NewBuffer(u.states[:size:size])}
		u.states = u.states[size:]
		return k, nil
	}
}

// asCorrupt makes an error from reading a file one of this package's.
func asCorrupt(err error) error {
	if err == nil || errors.Is(err, ErrTooLarge) || errors.Is(err, ErrCorrupt) {
		return err
	}
	return fmt.Errorf("%w: %.200s", ErrCorrupt, err.Error())
}

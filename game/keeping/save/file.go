// Package save is the two files that hold a run: a save, which is its state on one tick,
// and a replay, which is its inputs. Each carries the level and the trees that it ran with.
//
// A file is one line of text, "offguard KIND FORMAT LENGTH CRC32", and then that many
// bytes of gzip. They hold two JSON values: the [Setup], and the [Save] or the [Replay].
package save

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"sync"
)

// Format numbers the layout of the files. Added fields do not change it.
const Format = 1

// Kind says which of the two a file is.
type Kind string

// The kinds.
const (
	KindSave   Kind = "save"
	KindReplay Kind = "replay"
)

// What can be wrong with a file.
var (
	ErrForeign   = errors.New("it is not an Offguard save or replay")
	ErrTruncated = errors.New("it is truncated")
	ErrCorrupt   = errors.New("it is corrupt")
	ErrTooLarge  = errors.New("it is too large")
	ErrNewer     = errors.New("it is from a newer Offguard")
)

const magic = "offguard "

func header(kind Kind, packed []byte) []byte {
	return fmt.Appendf(nil, "%s%s %d %d %08x\n", magic, kind, Format, len(packed), crc32.ChecksumIEEE(packed))
}

// unwrap checks a file's header against the rest, which it returns.
func unwrap(file []byte) (kind Kind, packed []byte, err error) {
	const longestHeader = 80
	line, packed, whole := bytes.Cut(file, []byte("\n"))
	var format, length int
	_, err = fmt.Sscanf(string(line[:min(len(line), longestHeader)]), magic+"%s %d %d", &kind, &format, &length)
	begins := func(kind Kind) bool {
		start := []byte(magic + kind + " ")
		return bytes.HasPrefix(file, start) || bytes.HasPrefix(start, file)
	}
	switch {
	case !begins(KindSave) && !begins(KindReplay):
		return "", nil, ErrForeign
	case format > Format:
		return kind, nil, fmt.Errorf("%w: its format is %d, and this one reads up to %d", ErrNewer, format, Format)
	case !whole && len(line) < longestHeader:
		return kind, nil, fmt.Errorf("%w: it ends after %d bytes", ErrTruncated, len(file))
	case err == nil && len(packed) < length:
		return kind, nil, fmt.Errorf("%w: the last %d of its %d bytes are missing", ErrTruncated, length-len(packed), len(line)+1+length)
	case !bytes.HasPrefix(file, header(kind, packed)):
		return kind, nil, fmt.Errorf("%w: its checksum does not match", ErrCorrupt)
	default:
		return kind, packed, nil
	}
}

// Check says why a file is not a whole one of this kind, or returns nil.
func (k Kind) Check(file []byte) error {
	_, err := k.unwrap(file)
	return err
}

func (k Kind) unwrap(file []byte) ([]byte, error) {
	kind, packed, err := unwrap(file)
	if err == nil && kind != k {
		err = fmt.Errorf("it is a %s, and not a %s", kind, k)
	}
	return packed, err
}

// A gzip writer is large, and an autosave needs one twice a second.
var packers = sync.Pool{New: func() any {
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // fails only for a bad level
	return packer
}}

// pack appends a value to packed, as a gzip member of its own.
func pack(packed []byte, value any) ([]byte, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	if len(text) > MaxSize/2 {
		return nil, fmt.Errorf("the run is too large to write: %d MiB, and the most is %d", len(text)>>20, MaxSize>>21)
	}
	buffer, packer := bytes.NewBuffer(bytes.Clone(packed)), packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	packer.Reset(buffer)
	_, err = packer.Write(text)
	err = errors.Join(err, packer.Close())
	return buffer.Bytes(), err
}

func (k Kind) encode(setup *Setup, body any) ([]byte, error) {
	packed, err := setup.packed()
	if err == nil {
		packed, err = pack(packed, body)
	}
	if err != nil {
		return nil, err
	}
	return append(header(k, packed), packed...), nil
}

func (k Kind) decode(file []byte, setup *storedSetup, body any) error {
	packed, err := k.unwrap(file)
	if err != nil {
		return err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		_, err = io.Copy(&gauge{packed: len(packed)}, unpacker)
	}
	if err == nil {
		err = unpacker.Reset(bytes.NewReader(packed))
	}
	if err == nil {
		decoder := json.NewDecoder(unpacker)
		if err = decoder.Decode(setup); err == nil {
			err = decoder.Decode(body)
		}
	}
	switch {
	case errors.Is(err, ErrTooLarge):
		return err
	case err != nil:
		return fmt.Errorf("%w: %.200s", ErrCorrupt, err.Error())
	case len(setup.Name) > maxName:
		return fmt.Errorf("%w: its level's name is longer than %d bytes", ErrTooLarge, maxName)
	default:
		return nil
	}
}

// Summary is what a menu says about a file.
type Summary struct {
	Kind  Kind
	Level string
	Tick  int64 // a replay's last
}

// Describe says what a file holds, or what is wrong with it.
func Describe(file []byte) (Summary, error) {
	kind, _, err := unwrap(file)
	if err != nil {
		return Summary{Kind: kind}, err
	}
	var setup storedSetup
	var body struct {
		Tick  int64
		Pulse []byte
	}
	err = kind.decode(file, &setup, &body)
	return Summary{kind, setup.Name, body.Tick + int64(len(body.Pulse))}, err
}

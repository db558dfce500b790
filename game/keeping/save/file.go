// Package save is the two files that hold a run: a save, which is its state on one tick,
// and a replay, which is its inputs. Each carries the level and the trees that it ran with.
//
// A file is one line of text, "offguard KIND FORMAT LENGTH CRC32", and then that many
// bytes of gzip. They hold JSON values: the [Setup], a [Save] if it is one, and the segments of a [Replay].
// Their states are binary, and lie in the extra fields of gzip's headers.
package save

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
)

// Format numbers the layout of the files. Added fields do not change it.
const Format = 2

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

const (
	magic         = "offguard "
	longestHeader = 80
)

// header is the first line of a file. Its length never changes, so a file that grows can rewrite it.
func header(kind Kind, format, length int, checksum uint32) []byte {
	digits := 9
	if format == 1 {
		digits = 0
	}
	return fmt.Appendf(nil, "%s%s %d %0*d %08x\n", magic, kind, format, digits, length, checksum)
}

// unwrap checks a file's header against the rest, which it returns.
func unwrap(file []byte) (kind Kind, packed []byte, err error) {
	line, packed, whole := bytes.Cut(file, []byte("\n"))
	var format, length int
	_, err = fmt.Sscanf(string(line[:min(len(line), longestHeader)]), magic+"%s %d %d", &kind, &format, &length)
	if kind == KindReplay && length >= 0 { // a recording that was killed may have more than its header counts
		packed = packed[:min(len(packed), length)]
	}
	switch {
	case len(file) > 0 && KindOf(file) == "":
		return "", nil, ErrForeign
	case format > Format:
		return kind, nil, fmt.Errorf("%w: its format is %d, and this one reads up to %d", ErrNewer, format, Format)
	case !whole && len(line) < longestHeader:
		return kind, nil, fmt.Errorf("%w: it ends after %d bytes", ErrTruncated, len(file))
	case err == nil && len(packed) < length:
		return kind, nil, fmt.Errorf("%w: the last %d of its %d bytes are missing", ErrTruncated, length-len(packed), len(line)+1+length)
	case format < 1 || !bytes.HasPrefix(file, header(kind, format, len(packed), crc32.ChecksumIEEE(packed))):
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

// encode joins a file's packed values under their header.
func (k Kind) encode(values ...packer) ([]byte, error) {
	start := len(header(k, Format, 0, 0))
	file, err := appendPacked(make([]byte, start), values...)
	if err != nil {
		return nil, err
	}
	if len(file) > MaxSize {
		return nil, errFull
	}
	copy(file, header(k, Format, len(file)-start, crc32.ChecksumIEEE(file[start:])))
	return file, nil
}

// decode reads a file's setup, and gives what follows it to body.
func (k Kind) decode(file []byte, setup *storedSetup, body func(*unpacker) error) error {
	packed, err := k.unwrap(file)
	if err != nil {
		return err
	}
	values := unpack(packed)
	if err = values.Decode(setup); err == nil {
		err = body(values)
	}
	if err == nil && len(setup.Name) > maxName {
		err = fmt.Errorf("%w: its level's name is longer than %d bytes", ErrTooLarge, maxName)
	}
	return asCorrupt(err)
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
	var last int64
	err = kind.decode(file, &setup, func(values *unpacker) (err error) {
		for more := true; more && err == nil; more = kind == KindReplay && !values.ended() {
			var value struct {
				Tick  int64
				Pulse []byte
			}
			err = values.Decode(&value)
			last = value.Tick + int64(len(value.Pulse))
		}
		return err
	})
	return Summary{kind, setup.Name, last}, err
}

// KindOf says whether some bytes begin as a save or a replay does, or returns "".
func KindOf(start []byte) Kind {
	for _, kind := range [...]Kind{KindSave, KindReplay} {
		if prefix := []byte(magic + kind + " "); len(start) > 0 && (bytes.HasPrefix(start, prefix) || bytes.HasPrefix(prefix, start)) {
			return kind
		}
	}
	return ""
}

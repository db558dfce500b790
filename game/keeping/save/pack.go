package save

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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

func pack(value any) ([]byte, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return packText(text)
}

// packText compresses a JSON value, but never so well that [unpack] would refuse it.
func packText(text []byte) ([]byte, error) {
	if len(text) > maxValue {
		return nil, errValueTooLarge
	}
	var packed bytes.Buffer
	add := func(compressor *gzip.Writer, text []byte) error {
		compressor.Reset(&packed)
		_, err := compressor.Write(text)
		return errors.Join(err, compressor.Close())
	}
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	err := add(compressor, text)
	if padding := shortfall(text, packed.Len()); err == nil && padding > 0 {
		err = add(newCompressor(gzip.NoCompression), bytes.Repeat([]byte(" "), padding))
	}
	return packed.Bytes(), err
}

// unpack gives packed JSON to read, once it is known to be within the limits.
func unpack(packed []byte, read func(io.Reader) error) error {
	text, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		_, err = io.Copy(&gauge{packed: len(packed)}, text)
	}
	if err == nil {
		err = text.Reset(bytes.NewReader(packed))
	}
	if err == nil {
		err = read(text)
	}
	if err == nil || errors.Is(err, ErrTooLarge) || errors.Is(err, ErrCorrupt) {
		return err
	}
	return fmt.Errorf("%w: %.200s", ErrCorrupt, err.Error())
}

package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"offguard/ai/durable/atomicfile"
)

// PreviousSuffix ends the name of the file that holds a File's previous record.
const PreviousSuffix = ".prev"

// maxRecord is the size past which a file is refused unread.
const maxRecord = 256 << 20

// Judge says what is wrong with a record, or returns nil for a good one.
type Judge func(record []byte) error

// File is one record in one file, which is replaced whole or not at all. It
// never overwrites a file that its judge refuses. It is safe for concurrent use.
type File struct {
	path         string
	judge        Judge
	keepPrevious bool
	writer       worker

	mu      sync.Mutex
	written [2][]byte // the last two records, which need no judging
}

// OpenFile checks that path can be written, and that it is missing, empty or
// holds a good record. With keepPrevious, each write first copies the old record
// to path + PreviousSuffix, unless a file that the judge refuses has that name.
func OpenFile(path string, judge Judge, keepPrevious bool) (*File, error) {
	f := &File{path: path, judge: judge, keepPrevious: keepPrevious}
	if _, err := f.ours(path); err != nil {
		return nil, err
	}
	atomicfile.Sweep(path)
	atomicfile.Sweep(path + PreviousSuffix)
	trial := errors.New("only a trial")
	if err := atomicfile.Fill(path, func(*os.File) error { return trial }); !errors.Is(err, trial) {
		return nil, cannotWrite(path, err)
	}
	return f, nil
}

// Write replaces the record, and returns once it is on the disk.
func (f *File) Write(record []byte) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	old, err := f.ours(f.path)
	if err != nil {
		return err
	}
	if f.keepPrevious && len(old) > 0 && !bytes.Equal(old, record) {
		previous := f.path + PreviousSuffix
		if _, foreign := f.ours(previous); foreign == nil {
			if err := atomicfile.Write(previous, old); err != nil {
				return cannotWrite(previous, err)
			}
		}
	}
	if err := atomicfile.Write(f.path, record); err != nil {
		return cannotWrite(f.path, err)
	}
	f.written = [2][]byte{bytes.Clone(record), old}
	return nil
}

// Put writes what encode returns, and does not wait. Encode runs on another
// goroutine, or never if a newer Put overtakes it.
func (f *File) Put(encode func() ([]byte, error)) {
	f.writer.start(func() error {
		record, err := encode()
		if err != nil {
			return err
		}
		return f.Write(record)
	})
}

// Flush waits for the latest Put, and returns its error. A File needs no closing.
func (f *File) Flush() error { return f.writer.wait() }

// ours returns what is at path, or why it must not be overwritten.
func (f *File) ours(path string) ([]byte, error) {
	old, err := readRecord(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil && len(old) > 0 && !bytes.Equal(old, f.written[0]) && !bytes.Equal(old, f.written[1]) {
		err = f.judge(old)
	}
	if err != nil {
		return nil, fmt.Errorf("will not overwrite %s: %w", path, err)
	}
	// A rename would replace even a file that its owner has made read-only.
	writable, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, cannotWrite(path, err)
	}
	return old, writable.Close()
}

// ReadFile returns the record at path. If that cannot be read or the judge
// refuses it, ReadFile returns the error together with the record at path +
// PreviousSuffix, which is nil unless it is good.
func ReadFile(path string, judge Judge) ([]byte, error) {
	var refusal error
	for _, candidate := range []string{path, path + PreviousSuffix} {
		record, err := readRecord(candidate)
		if err == nil {
			err = judge(record)
		}
		if err == nil {
			return record, refusal
		}
		refusal = cmp.Or(refusal, fmt.Errorf("%s: %w", candidate, err))
	}
	return nil, refusal
}

func readRecord(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, bare(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Size() > maxRecord:
		return nil, fmt.Errorf("it is larger than %d MiB", maxRecord>>20)
	}
	record, err := os.ReadFile(path)
	return record, bare(err)
}

func cannotWrite(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, bare(err))
}

// bare strips the operation and the path, which may be a draft's, from a file error.
func bare(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}

package save

import (
	"hash/crc32"
	"io"
	"slices"
)

// File is where a [Writer] writes, such as an [os.File].
type File interface {
	io.WriterAt
	Sync() error
}

// Writer moves a replay into a file as it grows, so that memory does not. However
// the program or the power ends, the file is a whole replay, as of the last Flush.
type Writer struct {
	file     File
	length   int // after the header
	checksum uint32
}

// NewWriter goes on with a file that holds start, which is a replay that was encoded as it began.
func NewWriter(file File, start []byte) *Writer {
	packed := start[len(header(KindReplay, Format, 0, 0)):]
	return &Writer{file, len(packed), crc32.ChecksumIEEE(packed)}
}

// Flush appends the replay's closed segments to the file, and takes them out of the replay.
func (w *Writer) Flush(r *Replay) error {
	closed := len(r.segments) - 1
	if closed == 0 {
		return nil
	}
	err := w.append(r.packers()[:closed])
	if err == nil {
		r.segments = slices.Delete(r.segments, 0, closed)
	}
	return err
}

// Close appends all that is left of the replay.
func (w *Writer) Close(r *Replay) error {
	if err := w.append(r.packers()); err != nil {
		return err
	}
	return w.file.Sync()
}

func (w *Writer) append(values []packer) error {
	packed, err := appendPacked(nil, values...)
	end := len(header(KindReplay, Format, 0, 0)) + w.length
	if err == nil && end+len(packed) > MaxSize {
		err = errFull
	}
	if err == nil {
		_, err = w.file.WriteAt(packed, int64(end))
	}
	if err == nil {
		err = w.file.Sync() // the header must not count what the disk does not have
	}
	if err != nil {
		return err
	}
	w.length, w.checksum = w.length+len(packed), crc32.Update(w.checksum, crc32.IEEETable, packed)
	_, err = w.file.WriteAt(header(KindReplay, Format, w.length, w.checksum), 0)
	return err
}

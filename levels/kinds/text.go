package kinds

import (
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// InUTF8 reads a designer's file in UTF-8, though a byte order mark say that it is in UTF-16, which PowerShell's > writes.
func InUTF8(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// TextFile is [InUTF8] for an open file.
func TextFile(file fs.File) fs.File { return textFile{file, InUTF8(file)} }

type textFile struct {
	fs.File
	text io.Reader
}

func (f textFile) Read(p []byte) (int, error) { return f.text.Read(p) }

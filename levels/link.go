package levels

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// A link is the address of a page, linkMark, and then the level's name, a newline and its map, through zlib and base64url.
// Browsers do not send what follows a # to a server.
const linkMark = "#map="

// NoPage stands in a link for the address of the game's page, when none is known.
const NoPage = "offguard:"

// Limits on a link.
const (
	MaxLink      = 30_000  // characters; a command line on Windows takes little more
	MaxLinkBytes = 8 << 20 // of what it unpacks to
	maxLinkText  = 1 << 20 // that is searched for one
)

// ErrLongLink is the error for a level that must be shared as a file.
var ErrLongLink = errors.New("the map is too large for a link")

var errDamagedLink = errors.New("the link is damaged or cut short; ask for it again, or for the map as a file")

// Link returns an address on the game's page that holds the whole level, with the files that it carries.
func (l *Level) Link(page string) (string, error) {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid
	size, _ := fmt.Fprintf(w, "%s\n%s", l.Name, l.TMX())       // a Buffer never fails
	_ = w.Close()
	page, _, _ = strings.Cut(page, "#")
	link := page + linkMark + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(link) > MaxLink || size > MaxLinkBytes {
		return "", ErrLongLink
	}
	return link, nil
}

// IsLink reports whether some text has a link in it.
func IsLink(text string) bool { return strings.Contains(text, linkMark) }

// packedMap may run over several lines, as mail breaks them.
var packedMap = regexp.MustCompile(`^[\w-]*(\s*[\r\n][\s>]*[\w-]+)*`)

// OpenLink loads the level in a link, which may have other text round it. It can use no file.
func OpenLink(text string) (*Level, error) {
	_, rest, _ := strings.Cut(text, linkMark)
	if len(rest) > maxLinkText {
		return nil, fmt.Errorf("the link is longer than %d MiB", maxLinkText>>20)
	}
	digits := strings.Join(strings.FieldsFunc(packedMap.FindString(rest), func(r rune) bool { return r <= ' ' || r == '>' }), "")
	packed, _ := base64.RawURLEncoding.DecodeString(digits + "AAA"[:(4-len(digits)%4)%4]) // zlib knows where it ends, and has a checksum
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, errDamagedLink
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxLinkBytes+1))
	name, tmx, _ := bytes.Cut(data, []byte("\n"))
	switch {
	case err != nil:
		return nil, errDamagedLink
	case len(data) > MaxLinkBytes:
		return nil, fmt.Errorf("the link holds more than %d MiB", MaxLinkBytes>>20)
	case len(name) == 0 || checkName(string(name)) != nil:
		name = []byte("shared")
	}
	return Parse(string(name), tmx)
}

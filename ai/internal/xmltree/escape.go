package xmltree

import (
	"bytes"
	"regexp"
)

// escapeAttributes escapes each bare & and < in an attribute's value, as in code="a && b < 3".
// XML forbids them, but BehaviorTree.CPP reads them. No line moves.
func escapeAttributes(data []byte) []byte {
	escaped := make([]byte, 0, len(data))
	// pass copies the data up to the end of a mark.
	pass := func(mark string) bool {
		before, after, found := bytes.Cut(data, []byte(mark))
		if found {
			escaped, data = append(append(escaped, before...), mark...), after
		}
		return found
	}
	for more := pass("<"); more; more = more && pass("<") {
		switch {
		case bytes.HasPrefix(data, []byte("!--")):
			more = pass("-->")
		case bytes.HasPrefix(data, []byte("![CDATA[")):
			more = pass("]]>")
		default:
			for at := bytes.IndexAny(data, `"'>`); more && at >= 0 && data[at] != '>'; at = bytes.IndexAny(data, `"'>`) {
				quote := data[at : at+1]
				pass(string(quote))
				// A quote that was left open stays the mistake that it is.
				value, rest, _ := bytes.Cut(data, quote)
				if more = len(rest) > 0 && bytes.ContainsAny(rest[:1], " \t\r\n/>?"); more {
					escaped, data = append(append(escaped, escapeValue(value)...), quote...), rest
				}
			}
			more = more && pass(">")
		}
	}
	return append(escaped, data...)
}

var bare = regexp.MustCompile(`<|&(lt;|gt;|amp;|quot;|apos;|#\d+;|#x[[:xdigit:]]+;)?`)

func escapeValue(value []byte) []byte {
	if !bytes.ContainsAny(value, "<&") {
		return value
	}
	return bare.ReplaceAllFunc(value, func(text []byte) []byte {
		switch string(text) {
		case "<":
			return []byte("&lt;")
		case "&":
			return []byte("&amp;")
		default:
			return text
		}
	})
}

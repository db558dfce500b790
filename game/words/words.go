// Package words writes names, errors, times and counts as the player reads them.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"offguard/game/simulation/world"
)

// Capital begins text with a capital letter.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence makes an error fit to show. A file's name at its start keeps its case.
func Sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, ".:/") {
		return text
	}
	return Capital(text)
}

// Clock writes a number of ticks as minutes and seconds.
func Clock(ticks int64) string {
	seconds := ticks / world.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Thousands writes a count with commas, as in 10,000.
func Thousands(count int) string {
	digits := strconv.Itoa(count)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

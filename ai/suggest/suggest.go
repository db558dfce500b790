// Package suggest finds the name that a misspelt word was meant to be.
package suggest

import (
	"fmt"
	"strings"
)

// Nearest returns the known name that is fewest edits from word, without regard
// to case. It reports false if even that one needs more than one edit for every
// three letters, or one edit for shorter names. The first of equals wins.
func Nearest(word string, known []string) (string, bool) {
	typed := []rune(strings.ToLower(word))
	best, fewest := "", -1
	for _, name := range known {
		meant := []rune(strings.ToLower(name))
		longer, shorter := max(len(typed), len(meant)), min(len(typed), len(meant))
		allowed := min(max(1, longer/3), longer-1)
		if longer-shorter > allowed {
			continue
		}
		if n := edits(typed, meant); n <= allowed && (fewest < 0 || n < fewest) {
			best, fewest = name, n
		}
	}
	return best, fewest >= 0
}

// Hint returns `; did you mean "x"?`, to end an error message with, or "" if no
// known name is near word.
func Hint(word string, known []string) string {
	if name, ok := Nearest(word, known); ok {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	return ""
}

// edits counts the insertions, deletions, replacements and swaps of neighbours
// that turn a into b.
func edits(a, b []rune) int {
	// Rows i-2, i-1 and i of the table of distances between prefixes.
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			replace := old[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

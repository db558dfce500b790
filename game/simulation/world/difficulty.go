package world

import (
	"fmt"
	"slices"
	"strings"
)

// Difficulty is how hard the guards are to get past.
type Difficulty uint8

// The difficulties.
const (
	Normal Difficulty = iota
	Easy
	Hard
)

var difficultyNames = []string{Normal: "normal", Easy: "easy", Hard: "hard"}

func (d Difficulty) String() string { return difficultyNames[d] }

// MarshalText writes the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) error {
	i := slices.Index(difficultyNames, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%.40q is not a difficulty; the choices are easy, normal and hard", text)
	}
	*d = Difficulty(i)
	return nil
}

// Pick returns whichever of three numbers goes with the difficulty.
func (d Difficulty) Pick(easy, normal, hard int) int {
	return [...]int{Normal: normal, Easy: easy, Hard: hard}[d]
}

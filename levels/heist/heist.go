// Package heist draws a place to rob from a seed, as the objects of a Tiled map. It works in integers
// and never ranges over a Go map, so a seed gives the same place on every platform.
//
// In the order of the work: plots.go divides the land into yards and rooms; wards.go joins them and decides
// what is locked; purposes.go and themes.go say what each is for; doors.go opens the ways; arrangements.go and
// grounds.go furnish, under the rules of ground.go; and lamps.go, goods.go and watch.go add the rest.
package heist

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"offguard/ai/random"
)

// Name is the level that stands for whichever heist the seed and the size choose.
const Name = "heist"

// Size is how large a heist is.
type Size uint8

// The sizes.
const (
	Medium Size = iota
	Small
	Large
)

var sizeNames = []string{Medium: "medium", Small: "small", Large: "large"}

func (s Size) String() string { return sizeNames[s] }

// MarshalText writes the size's name.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size's name.
func (s *Size) UnmarshalText(text []byte) error {
	i := slices.Index(sizeNames, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%.40q is not a size; the choices are small, medium and large", text)
	}
	*s = Size(i)
	return nil
}

// Heist is all that it takes to draw one.
type Heist struct {
	Seed uint64
	Size Size
}

// String returns its name as a level, such as heist-7 or heist-7-large.
func (h Heist) String() string {
	name := Name + "-" + strconv.FormatUint(h.Seed, 10)
	if h.Size != Medium {
		name += "-" + h.Size.String()
	}
	return name
}

// Parse reads the name of a heist, in any case. [Name] alone is seed 1.
func Parse(level string) (h Heist, ok bool) {
	parts := strings.Split(strings.ToLower(level), "-")
	if parts[0] != Name || len(parts) > 3 {
		return Heist{}, false
	}
	parts = append(parts, []string{Name, "1", Medium.String()}[len(parts):]...)
	seed, err := strconv.ParseUint(parts[1], 10, 64)
	h.Seed = seed
	return h, err == nil && h.Size.UnmarshalText([]byte(parts[2])) == nil
}

// Or returns the heist's own name if level is [Name], and otherwise level.
func (h Heist) Or(level string) string {
	if strings.EqualFold(level, Name) {
		return h.String()
	}
	return level
}

const dateAsSeed = "20060102"

// SeedOn returns the seed of a day's heist, which is its date in UTC, such as 20270104.
func SeedOn(day time.Time) uint64 {
	year, month, date := day.UTC().Date()
	return uint64(year*10000 + int(month)*100 + date)
}

// Day returns the day whose heist it is, if its seed is a date.
func (h Heist) Day() (time.Time, bool) {
	day, err := time.Parse(dateAsSeed, strconv.FormatUint(h.Seed, 10))
	return day, err == nil
}

// Each use of the seed has a stream of its own, so that the menus can name a place without drawing it.
const (
	namingStream = iota
	drawingStream
)

func (h Heist) theme() *theme { return &themes[h.Seed%uint64(len(themes))] }

// Title returns the name of the place, such as Ravenmoor Keep.
func (h Heist) Title() string {
	d, t := dice{random.New(h.Seed, namingStream)}, h.theme()
	return pick(&d, t.firstNames) + pick(&d, t.lastNames) + " " + t.places[h.Size]
}

// Idea says in a line what is to be done.
func (h Heist) Idea() string {
	t := h.theme()
	keys := [...]string{1: "One key stands", "Two keys stand", "Three keys stand", "Four keys stand"}[len(scales[h.Size].wards)]
	return fmt.Sprintf("%s between you and the %s, in the %s.", keys, t.treasure, t.vault.name)
}

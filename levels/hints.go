package levels

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"offguard/levels/geom"
	"offguard/levels/tiled"
)

// controls lists the names that a hint can put in braces.
var controls = []string{"move", "aim", "sneak", "sprint", "use", "strike", "pebble", "smoke", "stun"}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Hint is advice that is shown while the thief is on its tiles.
type Hint struct {
	Tiles image.Rectangle
	Text  string
}

// Spell returns the text with each placeholder, such as {sneak}, replaced by that control's label.
func (h Hint) Spell(label func(control string) string) string {
	return placeholder.ReplaceAllStringFunc(h.Text, func(name string) string { return label(strings.ToLower(name[1 : len(name)-1])) })
}

// HintAt returns the last hint that covers p.
func (l *Level) HintAt(p geom.Vec) (Hint, bool) {
	for _, hint := range slices.Backward(l.Hints) {
		if image.Pt(p.Cell()).In(hint.Tiles) {
			return hint, true
		}
	}
	return Hint{}, false
}

func (b *builder) addHint(o tiled.Object) (err error) {
	const longest = 200
	hint := Hint{Text: o.Properties["text"]}
	switch {
	case o.Shape != tiled.Rectangle:
		return errNotRectangle
	case hint.Text == "":
		return errors.New(`it needs the property "text"`)
	case len([]rune(hint.Text)) > longest:
		return fmt.Errorf("its text is over %d characters long", longest)
	}
	for _, name := range placeholder.FindAllString(hint.Text, -1) {
		if _, err := oneOf("control", name[1:len(name)-1], controls); err != nil {
			return err
		}
	}
	hint.Tiles, err = b.footprint(o)
	b.Hints = append(b.Hints, hint)
	return err
}

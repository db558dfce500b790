package guard

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"offguard/ai/blackboard"
	"offguard/levels/geom"
)

var wordBoundary = regexp.MustCompile(`([a-z])([A-Z])`)

// FactName turns the name of a field of [Facts] into the one that the trace uses.
func FactName(field string) string {
	return strings.ToLower(wordBoundary.ReplaceAllString(field, "${1}_$2"))
}

// SetFact pins a fact at a value, which his senses then cannot change. Given "", it lets go.
func (g *Guard) SetFact(name, text string) (Change, error) {
	text = strings.TrimSpace(text)
	for field, value := range reflect.ValueOf(g.Facts()).Elem().Fields() {
		if FactName(field.Name) != name {
			continue
		}
		switch fact := value.Addr().Interface().(type) {
		case *blackboard.Entry[bool]:
			return pin(g, fact, name, text, "true or false", strconv.ParseBool)
		case *blackboard.Entry[int]:
			return pin(g, fact, name, text, "a whole number from 0 to 255", func(text string) (int, error) {
				n, err := strconv.ParseUint(text, 10, 8)
				return int(n), err
			})
		case *blackboard.Entry[Place]:
			return pin(g, fact, name, text, `a tile of the map, such as 12.5,7, or "unknown"`, g.parsePlace)
		case *blackboard.Entry[Duty]:
			return pin(g, fact, name, text, `an errand and a tile, such as "flank 12.5,7", or "none"`, g.parseDuty)
		default:
			return nil, fmt.Errorf("%s is kept by the host, and cannot be edited", name)
		}
	}
	return nil, fmt.Errorf("there is no fact called %.40q", name)
}

func pin[T comparable](g *Guard, fact *blackboard.Entry[T], name, text, want string, parse func(string) (T, error)) (Change, error) {
	value, err := parse(text)
	if err != nil && text != "" {
		return nil, fmt.Errorf("%s cannot be %.40q; it is %s", name, text, want)
	}
	return func() error {
		if fact.Pinned = false; text != "" {
			fact.Write(name, value, g.stamp("the debugger"))
			fact.Pinned = true
		}
		return nil
	}, nil
}

func (g *Guard) parsePlace(text string) (Place, error) {
	if text == (Place{}).String() {
		return Place{}, nil
	}
	var x, y geom.Distance
	first, second, _ := strings.Cut(text, ",")
	err := errors.Join(x.UnmarshalText([]byte(strings.TrimSpace(first))), y.UnmarshalText([]byte(strings.TrimSpace(second))))
	pos, level := geom.Vec{X: geom.Length(x), Y: geom.Length(y)}, g.env.World.Level()
	if column, row := pos.Cell(); column >= level.Width || row >= level.Height {
		err = errors.New("it is outside the map")
	}
	return Place{true, pos}, err
}

func (g *Guard) parseDuty(text string) (duty Duty, err error) {
	name, where, _ := strings.Cut(text, " ")
	if err := duty.Errand.UnmarshalText([]byte(name)); err != nil || duty.Errand == noErrand {
		return duty, err
	}
	place, err := g.parsePlace(where)
	return Duty{duty.Errand, place.Pos}, err
}

package guard

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"offguard/ai/agent"
	"offguard/levels"
)

// parseFact reads the value at which the debugger pins a fact.
func parseFact(g *Guard, name, text string, like any) (value any, err error) {
	var want string
	switch like.(type) {
	case bool:
		value, err = strconv.ParseBool(text)
		want = "true or false"
	case int:
		var n uint64
		n, err = strconv.ParseUint(text, 10, 8)
		value, want = int(n), "a whole number from 0 to 255"
	case Place:
		value, err = parsePlace(g.env.World.Level(), text)
		want = `a tile of the map, such as 12.5,7, or "unknown"`
	case Duty:
		value, err = parseDuty(g.env.World.Level(), text)
		want = `an errand and a tile, such as "flank 12.5,7", or "none"`
	case Signal:
		value, err = parseSignal(g.env.World.Level(), text)
		want = `a name and a tile, such as "help 12.5,7", or "none"`
	default:
		return nil, fmt.Errorf("%s is kept by the host, and %w", name, agent.ErrReadOnly)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be %.40q; it is %s", name, text, want)
	}
	return value, nil
}

func parsePlace(level *levels.Level, text string) (Place, error) {
	if text == (Place{}).String() {
		return Place{}, nil
	}
	pos, err := parsePoint(text)
	if column, row := pos.Cell(); column >= level.Width || row >= level.Height {
		err = errors.New("it is outside the map")
	}
	return Place{true, pos}, err
}

func parseDuty(level *levels.Level, text string) (duty Duty, err error) {
	name, where, _ := strings.Cut(text, " ")
	if err := duty.Errand.UnmarshalText([]byte(name)); err != nil || duty.Errand == noErrand {
		return duty, err
	}
	place, err := parsePlace(level, where)
	return Duty{duty.Errand, place.Pos}, err
}

func parseSignal(level *levels.Level, text string) (Signal, error) {
	if text == (Signal{}).String() {
		return Signal{}, nil
	}
	name, where, _ := strings.Cut(text, " ")
	place, err := parsePlace(level, where)
	return Signal{name, place.Pos}, err
}

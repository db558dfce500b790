package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"offguard/levels/tiled"
)

// choice returns the place in names of a property's value.
func choice[T ~uint8](o tiled.Object, property string, names []string) (T, error) {
	name, err := oneOf(property, o.Properties[property], names)
	return T(max(0, slices.Index(names, name))), err
}

// whole reads a property that is a whole number.
func whole(o tiled.Object, property string, least, most int) (int, error) {
	return measure(o, property, "a whole number", least, most)
}

// measure is whole with other words for what is wanted, such as "a whole number of tiles".
func measure(o tiled.Object, property, wanted string, least, most int) (int, error) {
	text := o.Properties[property]
	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("%s is %.40q; it must be %s from %d to %d", property, text, wanted, least, most)
	}
	return number, nil
}

// truth reads a property that is true or false.
func truth(o tiled.Object, property string) (bool, error) {
	text := o.Properties[property]
	value, err := strconv.ParseBool(strings.ToLower(text))
	if err != nil {
		return false, fmt.Errorf("%s is %.40q; it must be true or false", property, text)
	}
	return value, nil
}

package plain_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"offguard/ai/internal/plain"
)

type initial struct{ letter byte }

func (i *initial) UnmarshalText(text []byte) error {
	i.letter = text[0]
	return nil
}

func TestOnlyWhatAssignmentAndJSONBothCoverIsPlain(t *testing.T) {
	for _, c := range []struct {
		value any
		want  string
	}{
		{[2]struct{ Name string }{}, "<nil>"},
		{initial{}, "<nil>"},
		{struct{ count int }{1}, "field count must be exported"},
		{struct{ Next [1]*int }{}, "in field Next: *int cannot be copied"},
		{[]int{}, "[]int cannot be copied"},
		{map[int]int{}, "map[int]int cannot be copied"},
	} {
		if got := fmt.Sprint(plain.Check(reflect.TypeOf(c.value))); !strings.HasPrefix(got, c.want) {
			t.Errorf("%T: got %q, want %q", c.value, got, c.want)
		}
	}
}

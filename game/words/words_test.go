package words_test

import (
	"errors"
	"testing"

	"offguard/game/simulation/world"
	"offguard/game/words"
)

func TestThingsAreWrittenAsThePlayerReadsThem(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{words.Capital("épée"), "Épée"},
		{words.Capital(""), ""},
		{words.Sentence(errors.New("it is truncated")), "It is truncated."},
		{words.Sentence(errors.New("keep.tmx: it has no exit")), "keep.tmx: it has no exit."},
		{words.Clock(65*world.Second + 1), "1:05"},
		{words.Thousands(999), "999"},
		{words.Thousands(1234567), "1,234,567"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

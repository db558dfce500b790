package settings

import (
	"reflect"
	"strings"
	"testing"

	"offguard/game/simulation/world"
)

func TestSettingsSurviveTheirRecord(t *testing.T) {
	want := Settings{version, 0, 35, true, 130, true, world.Hard, map[string]string{"use": "G"}}
	data, _ := want.Encode()
	if got, err := Parse(data); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAMarkCommentsAndUnknownFieldsAreIgnoredAndWildNumbersAreLimited(t *testing.T) {
	got, err := Parse([]byte("\ufeff" + `{"version": 1, /* loud */ "music": 900, "scale": 5, "subtitles": true}`))
	if err != nil || got.Music != 100 || got.Scale != SmallestScale || got.Effects != Default().Effects {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestABadRecordSaysWhyAndGivesTheDefaults(t *testing.T) {
	for record, want := range map[string]string{
		`{"version": 2, "music": "loud"}`: "newer", `{"music": 1`: "corrupt", `{"music": 1, "difficulty": "cruel"}`: "cruel",
	} {
		if got, err := Parse([]byte(record)); err == nil || !strings.Contains(err.Error(), want) || got.Music != Default().Music {
			t.Errorf("%s gave %+v, %v", record, got, err)
		}
	}
}

func TestProgressKeepsTheBestOfEachRating(t *testing.T) {
	var p Progress
	p.Add("ferry", world.Rating{Unseen: true, Ticks: 900})
	p.Add("ferry", world.Rating{Ticks: 500, Valuables: 2})
	p.Add("ferry", world.Rating{Harmless: true, Ticks: 700})
	data, _ := p.Encode()
	if got, err := ParseProgress(data); err != nil || got.Won["ferry"] != (Best{true, true, 500, 2}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheInterfaceGrowsOnASmallScreenUnlessAScaleIsChosen(t *testing.T) {
	if phone, desk, chosen := Default().Interface(0.5), Default().Interface(1.5), (Settings{Scale: 90}).Interface(0.5); phone != 1.5 || desk != 1 || chosen != 0.9 {
		t.Errorf("the scales are %v, %v and %v", phone, desk, chosen)
	}
}

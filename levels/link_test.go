package levels_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"offguard/levels"
)

func linkTo(t testing.TB, name string, files map[string]string) (*levels.Level, string, error) {
	t.Helper()
	level, err := levels.Open(name)
	if err == nil {
		level, err = level.Carrying(files)
	}
	if err != nil {
		t.Fatal(err)
	}
	link, err := level.Link("https://example.com/game/#old")
	return level, link, err
}

func TestALinkHoldsTheWholeLevelHoweverItIsPassedOn(t *testing.T) {
	files := map[string]string{"brute.toml": "like = \"swordsman\"\n\n# <b>é</b> &\n", "engage.xml": "<root>\n\t</root>"}
	for _, mission := range levels.Missions() {
		level, link, err := linkTo(t, mission.Name, files)
		if t.Log(mission.Name, len(link)); err != nil || !strings.HasPrefix(link, "https://example.com/game/#map=") {
			t.Fatalf("%.60s: %v", link, err)
		}
		quoted := regexp.MustCompile(`.{72}`).ReplaceAllString(link, "$0\r\n> ")
		for _, text := range []string{link, "Try <" + link + ">, it is good", link + "\nRegards\n", quoted} {
			got, err := levels.Open(text)
			if err != nil || !reflect.DeepEqual(got.Guards, level.Guards) || !bytes.Equal(got.TMX(), level.TMX()) || got.Name != level.Name || !maps.Equal(got.GivenFiles(), files) {
				t.Fatalf("%s, as %.40q: %v", mission.Name, text, err)
			}
		}
	}
}

func packed(text string) string {
	var data bytes.Buffer
	w, _ := zlib.NewWriterLevel(&data, zlib.BestSpeed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return "#map=" + base64.RawURLEncoding.EncodeToString(data.Bytes())
}

func TestABadLinkIsRefusedWithItsCause(t *testing.T) {
	_, link, _ := linkTo(t, levels.First, nil)
	for text, want := range map[string]string{
		"#map=":                            "damaged or cut short",
		link[:len(link)/2]:                 "damaged or cut short",
		link[:200] + "AAAA" + link[204:]:   "damaged or cut short",
		link + strings.Repeat("A", 1<<20):  "longer than 1 MiB",
		packed(strings.Repeat(" ", 9<<20)): "holds more than 8 MiB",
		packed("yard\n<map"):               "yard: ",
		packed("a\x00b\n" + "not any map"): "shared: ",
	} {
		if _, err := levels.OpenLink(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40s: got %v, want %s", text, err, want)
		}
	}
}

func TestAMapThatIsTooLargeForALinkSaysSo(t *testing.T) {
	noise := make([]byte, levels.MaxLink)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	if _, _, err := linkTo(t, levels.First, map[string]string{"a.xml": fmt.Sprintf("%x", noise)}); !errors.Is(err, levels.ErrLongLink) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkLink(b *testing.B) {
	for _, name := range []string{levels.First, "heist-1-large"} {
		level, _, _ := linkTo(b, name, nil)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if link, err := level.Link(""); err != nil {
					b.Fatal(err)
				} else if _, err := levels.OpenLink(link); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

package levels_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"offguard/levels"
)

func TestEveryFormOfTheYardIsTheSameLevel(t *testing.T) {
	want, err := levels.Read(os.DirFS("testdata"), "yard.tmx")
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob("testdata/yard*.tm?")
	if len(files) < 11 {
		t.Fatalf("found only %v", files)
	}
	for _, file := range files {
		got, err := levels.Open(file)
		if err != nil {
			t.Error(err)
			continue
		}
		if got.Name = want.Name; !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v; want %+v", file, got, want)
		}
	}
}

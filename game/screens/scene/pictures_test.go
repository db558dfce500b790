package scene

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

var pictures = flag.String("pictures", "", "a folder for a picture of every screen at every size; this needs a display")

// studio runs the tests inside a game, because images can be read only while one is running.
type studio struct{ *testing.M }

func (studio) Draw(*ebiten.Image)         {}
func (studio) Layout(w, h int) (int, int) { return w, h }

func (s studio) Update() error {
	s.Run()
	return ebiten.Termination
}

func TestMain(m *testing.M) {
	if flag.Parse(); *pictures == "" {
		m.Run()
	} else if err := ebiten.RunGame(studio{m}); err != nil {
		log.Fatal(err)
	}
}

func (r *rig) keepPicture(name string) {
	if *pictures == "" {
		return
	}
	var file bytes.Buffer
	picture := image.NewRGBA(r.target.Bounds())
	r.target.ReadPixels(picture.Pix)
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*pictures, name+".png"), file.Bytes(), 0o600); err != nil {
		r.t.Fatal(err)
	}
}

//go:build e2e

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
)

// look takes a screenshot, and keeps it if OFFGUARD_SCREENSHOTS names a folder.
func (p player) look(name string) image.Image {
	p.t.Helper()
	data := p.screenshot()
	if folder := os.Getenv("OFFGUARD_SCREENSHOTS"); folder != "" {
		test, _, _ := strings.Cut(p.t.Name(), "/")
		if err := os.MkdirAll(folder, 0o755); err != nil {
			p.t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, test+"-"+name+".png"), data, 0o644); err != nil {
			p.t.Fatal(err)
		}
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		p.t.Fatal(err)
	}
	return picture
}

// palette counts the pixels of each colour in part of a picture.
type palette map[color.RGBA]int

func paletteOf(picture image.Image, area image.Rectangle) palette {
	counts := palette{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			counts[color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)]++
		}
	}
	return counts
}

// looksLikeScenery reports whether there are more colours than a blank screen or plain text has.
func (p palette) looksLikeScenery() bool { return len(p) > 1000 }

// looksLikePanel reports whether the pixels are mostly one dark colour, with some bright writing.
func (p palette) looksLikePanel() bool {
	var total, ground, bright int
	for c, count := range p {
		total += count
		switch grey := color.GrayModel.Convert(c).(color.Gray).Y; {
		case grey < 50:
			ground = max(ground, count)
		case grey > 90:
			bright += count
		}
	}
	return ground > total*2/5 && bright > total/1000
}

// sidePanel and bottomPanel lie inside the overlay's two panels.
func sidePanel(size image.Point) image.Rectangle {
	return image.Rect(size.X*72/100, 0, size.X, size.Y)
}

func bottomPanel(size image.Point) image.Rectangle {
	return image.Rect(0, size.Y*82/100, size.X*68/100, size.Y)
}

// worldView lies clear of both panels.
func worldView(size image.Point) image.Rectangle {
	return image.Rect(0, 0, size.X*68/100, size.Y*78/100)
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"

	"offguard/assets/art"
)

const appFolder = "Offguard.app/Contents/"

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleExecutable</key><string>offguard</string>
	<key>CFBundleIconFile</key><string>offguard.icns</string>
	<key>CFBundleIdentifier</key><string>game.offguard</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleName</key><string>Offguard</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.games</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// addApp adds a macOS application. It has its own copy of the program, so that moving it leaves the command line's.
func (c contents) addApp() (err error) {
	c[appFolder+"Info.plist"] = []byte(infoPlist)
	c[appFolder+"MacOS/offguard"] = c["offguard"]
	c[appFolder+"Resources/"+licenceFile] = c[licenceFile]
	c[appFolder+"Resources/offguard.icns"], err = icns(icon())
	return err
}

// icon is the thief on a rounded square of night, 512 pixels a side.
func icon() image.Image {
	const side, margin, radius = 512, 50, 92
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	beyond := func(v int) int { return max(margin+radius-v, v+1-(side-margin-radius), 0) }
	for y := range side {
		for x := range side {
			if dx, dy := beyond(x), beyond(y); dx*dx+dy*dy <= radius*radius {
				picture.Set(x, y, color.RGBA{0x1c, 0x22, 0x40, 0xff})
			}
		}
	}
	thief := art.Character(art.Thief, art.Stand, art.Front, 0).Image
	size := thief.Bounds().Size()
	size = size.Mul((side - 3*margin) / max(size.X, size.Y))
	box := image.Rectangle{Max: size}.Add(image.Pt(side, side).Sub(size).Div(2))
	draw.NearestNeighbor.Scale(picture, box, thief, thief.Bounds(), draw.Over, nil)
	return picture
}

// icns packs a 512-pixel icon. The file, and its one element, are each a type, a length that counts both, and data.
func icns(picture image.Image) ([]byte, error) {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, picture)
	return chunk("icns", chunk("ic09", encoded.Bytes())), err
}

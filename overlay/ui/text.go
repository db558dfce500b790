package ui

import (
	"image"
	"math"
	"strings"
)

// Font is a size in points and a weight.
type Font struct {
	size float64
	bold bool
}

// Regular returns the ordinary font at a size.
func Regular(size float64) Font { return Font{size, false} }

// Bold returns the heavy font at a size.
func Bold(size float64) Font { return Font{size, true} }

// face returns a font at the window's resolution.
func (c *Canvas) face(font Font) *face {
	if c.lastFace == nil || c.lastFont != font {
		if c.faces[font] == nil {
			c.faces[font] = newFace(font.bold, font.size*c.scale)
		}
		c.lastFont, c.lastFace = font, c.faces[font]
	}
	return c.lastFace
}

// legible enlarges a font that would be too small to read on a phone or a tablet.
func (c *Canvas) legible(font Font) Font {
	if c.Compact() || c.Touch {
		font.size = max(font.size, SmallestText*c.density()/c.scale)
	}
	return font
}

// Measure returns the width of a line of text.
func (c *Canvas) Measure(line string, font Font) float64 {
	return c.face(c.legible(font)).measure(line) / c.scale
}

// Widest returns the width of the longest of some lines.
func (c *Canvas) Widest(lines []string, font Font) (width float64) {
	for _, line := range lines {
		width = max(width, c.Measure(line, font))
	}
	return width
}

// Text draws one line whose left edge and middle are at p, and returns its width.
func (c *Canvas) Text(line string, p Point, font Font, ink Color) float64 {
	const capMiddle = 0.36 // of the size, above the baseline
	font = c.legible(font)
	f, size := c.face(font), font.size
	box := Box(p.X, p.Y-size/2, f.measure(line)/c.scale, size)
	if p.Y+size > c.clip.Y && p.Y-size < c.clip.Bottom() {
		c.write(line, f, image.Pt(int(math.Round(p.X*c.scale)), int(math.Round((p.Y+size*capMiddle)*c.scale))), c.tint(box, ink))
	}
	if c.OnText != nil && line != "" && (c.clip == c.Bounds() || box == box.Inside(c.clip)) {
		c.OnText(line, box)
	}
	return box.W
}

// Centred draws one line centred on p.
func (c *Canvas) Centred(line string, p Point, font Font, ink Color) {
	c.Text(line, Pt(p.X-c.Measure(line, font)/2, p.Y), font, ink)
}

// RightAligned draws one line that ends at p, and returns its width.
func (c *Canvas) RightAligned(line string, p Point, font Font, ink Color) float64 {
	return c.Text(line, Pt(p.X-c.Measure(line, font), p.Y), font, ink)
}

// Label draws one line in a box, shortened to fit, and returns its width.
func (c *Canvas) Label(line string, box Rect, font Font, ink Color) float64 {
	return c.Text(c.Fit(line, font, box.W), Pt(box.X, box.Centre().Y), font, ink)
}

// Fit shortens a line with an ellipsis until it is no wider than width.
func (c *Canvas) Fit(line string, font Font, width float64) string {
	full := c.Measure(line, font)
	if full <= width {
		return line
	}
	runes := []rune(line)
	for keep := int(float64(len(runes)) * width / full); keep > 0; keep-- {
		if short := string(runes[:keep]) + "…"; c.Measure(short, font) <= width {
			return short
		}
	}
	return ""
}

// Wrap breaks text into lines no wider than width.
func (c *Canvas) Wrap(paragraph string, font Font, width float64) (lines []string) {
	for word := range strings.FieldsSeq(paragraph) {
		if last := len(lines) - 1; last >= 0 && c.Measure(lines[last]+" "+word, font) <= width {
			lines[last] += " " + word
		} else {
			lines = c.appendBroken(lines, word, font, width)
		}
	}
	return lines
}

// WrapTo is Wrap into at most so many lines, of which the last may be cut short.
func (c *Canvas) WrapTo(paragraph string, font Font, width float64, most int) []string {
	lines := c.Wrap(paragraph, font, width)
	if most = max(1, most); len(lines) > most {
		lines = append(lines[:most-1], c.Fit(lines[most-1]+" "+lines[most], font, width))
	}
	return lines
}

// appendBroken spreads a word that is too wide, such as a path, over several lines.
func (c *Canvas) appendBroken(lines []string, word string, font Font, width float64) []string {
	const mostLines = 4
	for range mostLines - 1 {
		head := strings.TrimSuffix(c.Fit(word, font, width), "…")
		rest, broken := strings.CutPrefix(word, head)
		if !broken || head == "" || rest == "" {
			break
		}
		lines, word = append(lines, head), rest
	}
	return append(lines, c.Fit(word, font, width))
}

// Paragraph draws lines from the top of a box, centred across it if asked, and returns their height.
func (c *Canvas) Paragraph(lines []string, r Rect, font Font, ink Color, centred bool) float64 {
	for i, line := range lines {
		if y := r.Y + (float64(i)+0.5)*font.LineHeight(); centred {
			c.Centred(line, Pt(r.Centre().X, y), font, ink)
		} else {
			c.Text(line, Pt(r.X, y), font, ink)
		}
	}
	return float64(len(lines)) * font.LineHeight()
}

// LineHeight is the distance between the lines of a paragraph.
func (f Font) LineHeight() float64 { return math.Round(f.size * 1.4) }

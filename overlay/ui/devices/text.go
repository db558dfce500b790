package devices

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// TextInput is the system's way of typing: keyboard layouts, input methods, soft keyboards and the clipboard.
type TextInput interface {
	// Expect says whether a field is being pressed. Some phones show their keyboard only as the finger lifts.
	Expect(field bool)
	// Type puts what was typed since the last update into a line, whose caret is at a place in the
	// window's pixels. It reports whether the keys went to an input method, and whether the player put the keyboard away.
	Type(line *Line, caret image.Rectangle) (keysUsed, dismissed bool)
	// Settle ends any composition. Call it before changing the line in any other way, and when typing ends.
	Settle()
	// Copy puts text on the clipboard.
	Copy(text string)
	// Paste returns what the paste keys should insert, or "" if the system types that itself.
	Paste() string
}

// composer is the real TextInput. The system has only one.
type composer struct {
	textinput.Composer
	line      *Line // that is being typed in, if any
	caret     image.Rectangle
	dismissed bool
}

var systemText composer

func (c *composer) Type(line *Line, caret image.Rectangle) (keysUsed, dismissed bool) {
	c.line, c.caret, c.dismissed = line, caret, false
	c.OnNewSession, c.OnCommit = c.begin, c.commit
	c.OnComposition = func(composition *textinput.Composition) { line.Composing = composition.Text() }
	c.OnEndByUser = func() { c.dismissed = true }
	wasComposing := line.Composing != ""
	handled, err := c.Update()
	return handled && inputMethodSharesKeys && (wasComposing || line.Composing != ""), c.dismissed || err != nil
}

// begin shows the system the text round the caret. It cannot be told of a selection, so it is shown nothing of a line that has one.
func (c *composer) begin() *textinput.SessionOptions {
	takeKeyboard()
	options := &textinput.SessionOptions{CaretBounds: c.caret}
	if c.line.Selected() == "" {
		options.TextBeforeCaret, options.TextAfterCaret = c.line.Around()
	}
	return options
}

func (c *composer) commit(commit *textinput.Commit) {
	if before, after := commit.IsSurroundingTextReplaced(); before || after {
		c.line.Set(commit.SurroundingText())
	}
	c.line.Insert(commit.Text())
}

func (c *composer) Settle() {
	c.Confirm()
	c.line = nil
}

package kinds

import (
	"fmt"
	"strings"
	"testing"
)

func TestSlipsAreFoundByFileAndLine(t *testing.T) {
	const caller = "[modes.nap]\n[actions.Call]\ndo = \"<Signal tiles='9' signal=\\\"help\\\"/>\""
	for _, c := range []struct{ file, text, want string }{
		{"a.toml", "\nwhen = \"mode == 'napp'\"", `a.toml:2: no kind has a mode called "napp"; did you mean "nap"?`},
		{"a.toml", `when = "partner_mode != 'Nap'"`, `did you mean "nap"?`},
		{"a.toml", `when = 'kind == "calller"'`, `there is no kind called "calller"; did you mean "caller"?`},
		{"a.toml", `when = "signal == 'hlep'"`, `nobody gives the signal "hlep"; did you mean "help"?`},
		{"a.xml", "<!-- a\nb -->\n<TakeSignal\n signal=\"Help\"/>", `a.xml:4: nobody gives the signal "Help"`},
		{"a.scxml", `<transition event="done signal.halp"/>`, `nobody gives the signal "halp"`},
		{"a.xml", `<Sleep msec="2"/>`, "for 2 seconds, write 2000"},
		{"a.xml", `<Delay delay_msec='15'/>`, "write 15000"},

		{"a.toml", `when = "mode == 'nap' && signal != '' && signal == 'help' && my_mode == 'x'" # or mode == 'old'`, ""},
		{"a.toml", `tree = "signal.xml"`, ""},
		{"a.xml", `<!-- <Sleep msec="2"/> --><Sleep msec="200"/><Sleep msec="0"/><TakeSignal signal="{which}"/>`, ""},
		{"a.xml", `<Action ID="Signal" signal="go"/><TakeSignal signal="go"/>`, ""},
		{"a.xml", `<Signal signal="{which}"/><TakeSignal signal="anything"/>`, ""},
	} {
		slips := Slips(map[string]string{"caller.toml": caller, c.file: c.text}, []string{c.file})
		if len(slips) != min(1, len(c.want)) || !strings.Contains(fmt.Sprint(slips), c.want) {
			t.Errorf("%s gave %v, not %q", c.text, slips, c.want)
		}
	}
}

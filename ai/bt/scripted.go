package bt

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// verbatim is the type of a port whose text the node reads for itself, so that braces do not bind it.
type verbatim string

var verbatimType = reflect.TypeFor[verbatim]()

// statusName is a Status as a tree file writes it.
type statusName Status

func (s statusName) MarshalText() ([]byte, error) {
	return []byte(strings.ToUpper(Status(s).String())), nil
}

func (s *statusName) UnmarshalText(text []byte) error {
	for status := Success; status <= Skipped; status++ {
		if strings.EqualFold(string(text), status.String()) {
			*s = statusName(status)
			return nil
		}
	}
	return fmt.Errorf("%q is not one of SUCCESS, FAILURE, RUNNING, SKIPPED", text)
}

var (
	codePort      = Input[verbatim]("code")
	testPort      = Input[verbatim]("code")
	ifPort        = Input[verbatim]("if")
	elsePort      = Input[statusName]("else").Default(statusName(Failure))
	valuePort     = Input[verbatim]("value")
	outputKeyPort = Input[verbatim]("output_key")
	variablePort  = Input[verbatim]("variable")
)

func switchRule(cases int) rule {
	ports := infos(variablePort)
	for i := 1; i <= cases; i++ {
		ports = append(ports, Input[verbatim]("case_"+strconv.Itoa(i)).Default("").info)
	}
	return rule{"Switch" + strconv.Itoa(cases), KindControl, arity{cases + 1, cases + 1}, false, ports}
}

func (c *Call) scripts() *scripts { return c.shape.infos[c.at].scripts }

func scriptLeaves[C any]() []Node[C] {
	return []Node[C]{
		Instant("Script", func(_ C, call *Call) Status {
			call.scripts().programs[ownScript].do(call)
			return Success
		}, codePort),
		Condition("ScriptCondition", func(_ C, call *Call) bool {
			p := call.scripts().programs[ownScript]
			if p.run(call) {
				return true
			}
			call.Fail(p.reason)
			return false
		}, testPort).Steady(),
		Instant("SetBlackboard", func(_ C, call *Call) Status {
			call.scripts().assign(call)
			return Success
		}, valuePort, outputKeyPort),
	}
}

// Script is an instant leaf that runs code and succeeds.
func Script[C any](code string) Node[C] { return scriptLeaves[C]()[0].With(Attr("code", code)) }

// ScriptCondition is a condition that holds if an expression is true.
func ScriptCondition[C any](test string) Node[C] {
	return scriptLeaves[C]()[1].With(Attr("code", test))
}

// SetBlackboard is an instant leaf that gives a key of any type a value, or that of another {key}.
func SetBlackboard[C any](key, value string) Node[C] {
	return scriptLeaves[C]()[2].With(Attr("value", value), Attr("output_key", key))
}

// Precondition starts its child if an expression is true, and returns otherwise if it is not.
// It does not ask again while the child is running.
func Precondition[C any](test string, otherwise Status, child Node[C]) Node[C] {
	return builtin(opPrecondition, child).With(Attr("if", test), elsePort.Is(statusName(otherwise)))
}

// Switch runs the child of the first case that a {key} equals, or else its last child. It looks on
// every tick, and aborts a child that it no longer chooses. It has two to six cases.
func Switch[C any](variable string, cases []string, children ...Node[C]) Node[C] {
	n := builtin(opSwitch2+op(min(max(len(cases), 2), 6)-2), children...).With(Attr("variable", variable))
	for i, value := range slices.All(cases) {
		n = n.With(Attr("case_"+strconv.Itoa(i+1), value))
	}
	return n
}

package bt

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"offguard/ai/internal/plain"
)

// configure checks a node's settings, once its children are known, and stores them for the tick.
func (b *builder[C]) configure(id NodeID) error {
	n, info := &b.nodes[id], &b.infos[id]
	switch n.op {
	case opAction, opDecorator, opControl:
		if err := plain.Check(n.leaf.state); err != nil {
			return fmt.Errorf("its state, a %s, is not plain data: %w", n.leaf.state, err)
		}
		n.exclusive = n.op == opControl && !n.leaf.concurrent
	case opWhileDoElse, opSwitch2, opSwitch3, opSwitch4, opSwitch5, opSwitch6, opIfThenElse:
		n.exclusive = true
	case opTryCatch:
		var err error
		n.exclusive = true
		n.flag, err = fixed[bool](info.wires[0])
		return err
	case opParallelAll:
		failures, err := threshold(info.wires[0], len(info.Children))
		n.failures = int32(failures)
		return err
	case opCooldown:
		b.cooldowns = append(b.cooldowns, id)
		fallthrough
	case opTimeout, opDelay, opSleep, opRepeat, opRetry:
		return b.configureNumber(n, info.wires[0])
	case opKeepRunning:
		n.number = Endless
	case opParallel:
		successes, err := threshold(info.wires[0], len(info.Children))
		failures, err2 := threshold(info.wires[1], len(info.Children))
		n.number, n.failures = int64(successes), int32(failures)
		n.flag = err == nil && *(*int)(info.wires[0].constant) < 0
		return errors.Join(err, err2)
	case opRandomChoice:
		return configureWeights(info)
	case opWhen:
		return b.configureWhen(id)
	default:
	}
	return nil
}

func (b *builder[C]) configureNumber(n *node[C], w wire) (err error) {
	if n.op != opRepeat && n.op != opRetry && b.rate == 0 {
		return errNoRate
	}
	n.number = fromPort
	if w.constant != nil {
		n.number, err = b.number(n.op, w.port, *(*int)(w.constant))
	}
	return err
}

// number checks a repeat count, or converts a time to ticks.
func (s *shape) number(o op, port *PortInfo, value int) (int64, error) {
	isCount := o == opRepeat || o == opRetry
	switch {
	case value > math.MaxInt32:
		return 0, fmt.Errorf("%s is %d; the most is %d", port.Name, value, math.MaxInt32)
	case isCount && value < 1 && value != Endless:
		return 0, fmt.Errorf("%s is %d; use 1 or more, or -1 for endless", port.Name, value)
	case isCount:
		return int64(value), nil
	case value < 0:
		return 0, fmt.Errorf("%s is %d; a time cannot be negative", port.Name, value)
	default:
		return s.ticks(value), nil
	}
}

func fixed[T any](w wire) (value T, err error) {
	if w.constant == nil {
		return value, fmt.Errorf("%s must be a fixed value, not a key", w.port.Name)
	}
	return *(*T)(w.constant), nil
}

// threshold reads one of Parallel's counts. Negative ones count back from all: -1 is all, -2 all but one.
func threshold(w wire, children int) (int, error) {
	count, err := fixed[int](w)
	switch {
	case err != nil:
		return 0, err
	case count == 0 || count > children || count < -children:
		return 0, fmt.Errorf("%s is %d; use 1 to %d, or -1 for all", w.port.Name, count, children)
	case count < 0:
		return children + 1 + count, nil
	default:
		return count, nil
	}
}

func configureWeights(info *NodeInfo) error {
	text, err := fixed[string](info.wires[0])
	if err != nil {
		return err
	}
	fields := strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == ' ' })
	if len(fields) != 0 && len(fields) != len(info.Children) {
		return fmt.Errorf("it has %d children but %d weights; separate weights with \";\"", len(info.Children), len(fields))
	}
	total := 0
	for i := range info.Children {
		weight := uint64(1)
		if len(fields) > 0 {
			if weight, err = strconv.ParseUint(fields[i], 10, 16); err != nil {
				return fmt.Errorf("the weight %q is not a whole number from 0 to 65535", fields[i])
			}
		}
		total += int(weight)
		info.weights = append(info.weights, total)
	}
	if total == 0 {
		return errors.New("every weight is zero")
	}
	return nil
}

func (b *builder[C]) configureWhen(id NodeID) error {
	n := &b.nodes[id]
	mode, err := fixed[AbortMode](b.infos[id].wires[0])
	if err != nil {
		return err
	}
	name, err := mode.MarshalText()
	if err != nil {
		return err
	}
	n.mode = mode
	for i := id + 1; i < b.nodes[id+1].end; i++ {
		if !rules[b.nodes[i].op].pure {
			return fmt.Errorf("its first child must be a condition, but %s (%s) is not", b.infos[i].Name, b.infos[i].Kind)
		}
		if b.infos[i].scripts.hasEffects() {
			return fmt.Errorf("its first child must change nothing, but %s has a script that runs afterwards", b.infos[i].Name)
		}
	}
	if mode&AbortLowerPriority != 0 {
		if n.parent == NoNode || b.nodes[n.parent].op != opFallback {
			return fmt.Errorf("abort=%q works only directly under a Fallback", name)
		}
		b.nodes[n.parent].mode = AbortLowerPriority
	}
	return nil
}

// describeValue is a constant's text form or, if it has none, something that is the same in every process.
func describeValue(v reflect.Value) string {
	if text, err := Format(v.Interface()); err == nil {
		return text
	}
	if plain.Check(v.Type()) == nil {
		return fmt.Sprint(v)
	}
	return v.Type().String()
}

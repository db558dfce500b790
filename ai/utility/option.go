package utility

// Consideration is one reason for or against an option, read from a context C.
type Consideration[C any] struct {
	Name  string
	Input func(C) Score // must have no effects; its result is clamped
	Curve Curve         // nil passes the input through
	// Unmet, which may be nil, tells a debugger why the score is zero: what to call it, and the values that made it so.
	Unmet func(C) (name, values string)
}

// Option is something that an agent could do.
type Option[C any] struct {
	Name           string
	Considerations []Consideration[C]
}

// Factor is what one consideration read, and what it made of it.
type Factor struct {
	Name         string
	Input, Score Score
}

// Score multiplies the considerations in order, and reads none after a zero. The product is rounded
// down once, and is zero only if one of them is. An option with no considerations scores One.
func (o Option[C]) Score(c C) Score { return o.product(c).score() }

func (o Option[C]) product(c C) product {
	p := product{digits: whole}
	for i := 0; i < len(o.Considerations) && p.digits > 0; i++ {
		p = p.times(o.Considerations[i].weigh(c).Score)
	}
	return p
}

// Explain returns the factors that [Option.Score] multiplies, so it too stops at zero.
func (o Option[C]) Explain(c C) []Factor {
	factors := make([]Factor, 0, len(o.Considerations))
	for i := 0; i < len(o.Considerations) && (i == 0 || factors[i-1].Score > 0); i++ {
		factors = append(factors, o.Considerations[i].weigh(c))
	}
	return factors
}

func (k *Consideration[C]) weigh(c C) Factor {
	input := k.Input(c).clamped()
	if k.Curve == nil {
		return Factor{k.Name, input, input}
	}
	return Factor{k.Name, input, k.Curve(input).clamped()}
}

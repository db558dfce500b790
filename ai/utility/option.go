package utility

// Consideration is one reason for or against an option, read from a context C.
type Consideration[C any] struct {
	Name  string
	Input func(C) Score // must have no effects; its result is clamped
	Curve Curve         // nil passes the input through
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

// Score multiplies the considerations in order, rounding down, and reads none
// after the product reaches zero. An option with no considerations scores One.
func (o Option[C]) Score(c C) Score {
	product := One
	for i := 0; i < len(o.Considerations) && product > 0; i++ {
		product = product * o.Considerations[i].weigh(c).Score / One
	}
	return product
}

// Explain returns the factors that [Option.Score] multiplies, so it too stops at zero.
func (o Option[C]) Explain(c C) []Factor {
	factors := make([]Factor, 0, len(o.Considerations))
	for i, product := 0, One; i < len(o.Considerations) && product > 0; i++ {
		factors = append(factors, o.Considerations[i].weigh(c))
		product = product * factors[i].Score / One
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

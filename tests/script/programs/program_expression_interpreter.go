package main

import "fmt"

type Expr interface {
	Eval(env map[string]float64) float64
}
type Number float64
type Variable string
type Binary struct {
	op          byte
	left, right Expr
}
type SyntaxError struct{ at int }

func (n Number) Eval(map[string]float64) float64       { return float64(n) }
func (v Variable) Eval(env map[string]float64) float64 { return env[string(v)] }
func (b Binary) String() string                        { return fmt.Sprintf("(%c %v %v)", b.op, b.left, b.right) }
func (b Binary) Eval(env map[string]float64) float64 {
	x, y := b.left.Eval(env), b.right.Eval(env)
	switch b.op {
	case '+':
		return x + y
	case '-':
		return x - y
	case '*':
		return x * y
	}
	return x / y
}

type Parser struct {
	text string
	at   int
}

func (p *Parser) peek() byte {
	if p.at < len(p.text) {
		return p.text[p.at]
	}
	return 0
}
func (p *Parser) next() byte { defer func() { p.at++ }(); return p.peek() }
func (p *Parser) chain(a, b byte, operand func() Expr) Expr {
	e := operand()
	for p.peek() == a || p.peek() == b {
		e = Binary{p.next(), e, operand()}
	}
	return e
}

func (p *Parser) sum() Expr     { return p.chain('+', '-', p.product) }
func (p *Parser) product() Expr { return p.chain('*', '/', p.atom) }
func (p *Parser) atom() Expr {
	switch c := p.next(); {
	case '0' <= c && c <= '9':
		return Number(c - '0')
	case 'a' <= c && c <= 'z':
		return Variable(c)
	case c == '(':
		if e := p.sum(); p.next() == ')' {
			return e
		}
	}
	panic(SyntaxError{p.at})
}

func parse(text string) (e Expr, err error) {
	defer func() {
		if s, ok := recover().(SyntaxError); ok {
			err = fmt.Errorf("%q: bad syntax at %d", text, s.at)
		}
	}()
	return (&Parser{text: text}).sum(), nil
}

func main() {
	for _, text := range []string{"1+2*3", "(x-1)/(y-4)", "8/2/2-x", "2*(3", "+"} {
		if e, err := parse(text); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(e, "=", e.Eval(map[string]float64{"x": 3, "y": 4}))
		}
	}
}

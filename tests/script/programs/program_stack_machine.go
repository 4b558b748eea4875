package main

import "fmt"

type Op uint8

const (
	Push Op = iota
	Load
	Store
	Add
	Multiply
	JumpIfZero
	Jump
	Print
)

type Instruction struct {
	op      Op
	operand int32
}
type Machine struct {
	stack  []int32
	memory [4]int32
}

func (m *Machine) push(v int32) { m.stack = append(m.stack, v) }
func (m *Machine) pop() (v int32) {
	v, m.stack = m.stack[len(m.stack)-1], m.stack[:len(m.stack)-1]
	return
}
func (m *Machine) run(code []Instruction) {
	for at := 0; at < len(code); at++ {
		switch in := code[at]; in.op {
		case Push:
			m.push(in.operand)
		case Load:
			m.push(m.memory[in.operand])
		case Store:
			m.memory[in.operand] = m.pop()
		case Add:
			m.push(m.pop() + m.pop())
		case Multiply:
			m.push(m.pop() * m.pop())
		case JumpIfZero:
			if m.pop() != 0 {
				break
			}
			fallthrough
		case Jump:
			at = int(in.operand) - 1
		case Print:
			fmt.Println(m.pop())
		}
	}
}

func main() {
	m := Machine{memory: [4]int32{20, 1}}
	m.run([]Instruction{
		{Load, 0}, {JumpIfZero, 11},
		{Load, 0}, {Load, 1}, {op: Multiply}, {Store, 1},
		{Load, 0}, {Push, -1}, {op: Add}, {Store, 0},
		{Jump, 0}, {Load, 1}, {op: Print},
	})
	try(func() { m.run([]Instruction{{op: Add}}) })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

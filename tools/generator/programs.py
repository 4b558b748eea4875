"""Random Go programs that end, and print a hash of all that they computed.

Loops have small bounds, a function calls only earlier ones, and `cost` estimates the statements
that will run so that calls in loops stay cheap.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from .expressions import ANY, BOOL, INT, STRING, Expressions, Function, Place, Type

MOST_COST = 3000


@dataclass
class Frame:
    """What a statement needs to know of the function around it."""

    results: list[Type]
    jumps: list[str] = field(default_factory=list)  # "break L", "continue L" or "goto L"
    repeats: int = 1
    cost: int = 1


class Program(Expressions):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.functions: list[Function] = []
        self.frame = Frame([])
        self.jumped_to: set[str] = set()
        self.simple: list[Callable[[], str]] = [self.declare, self.assign, self.update] * 3
        self.simple += [self.assign_several, self.observe, self.change_collection, self.leave]
        self.simple += [self.call_function, self.call_function, self.call_method]
        nested = [self.branch, self.counted_loop, self.range_loop, self.switch, self.goto]
        nested += [self.closure, self.guarded, self.defer, self.type_switch]
        self.nested = [self.branch, self.counted_loop, *self.random.sample(nested, 5)]

    def mix(self, text: str, of: Type) -> str:
        """A statement that adds a value to the hash."""
        match of.kind:
            case "int" | "uint":
                return f"mix(uint64({text}))"
            case "float":
                return f"mixFloat(float64({text}))"
            case "complex":
                return f"mixFloat(real({text})); mixFloat(imag({text}))"
            case "bool" | "string":
                return f"mix{of.kind.title()}({text})"
            case "pointer":
                return self.mix(f"(*{text})", of.parts[0])
            case "function":
                return self.mix(f"{text}(1)", of.parts[0])
            case "getter":
                return f"mix(uint64({text}.Get()))"
            case "any" | "map":
                return f"mixString(fmt.Sprint({text}))"
            case "struct":
                return "; ".join(self.mix(f"{text}.f{i}", part) for i, part in enumerate(of.parts))
            case _:
                item = self.name("e")
                return f"for _, {item} := range {text} {{ {self.mix(item, of.parts[0])} }}"

    def block(self, depth: int, given: Iterable[Place] = (), count: int = 0) -> str:
        variables, functions = len(self.variables), len(self.functions)
        self.variables += given
        lines = [self.statement(depth) for _ in range(count or self.random.randint(1, 4))]
        for each in self.variables[variables:]:
            lines.append(self.mix(each.text, each.type) if self.chance(0.7) else f"_ = {each.text}")
        lines += [f"_ = {each.name}" for each in self.functions[functions:]]
        del self.variables[variables:], self.functions[functions:]
        return "\n".join(lines) + "\n"

    def statement(self, depth: int) -> str:
        self.frame.cost += self.frame.repeats
        if depth > 0 and self.frame.cost < MOST_COST and self.chance(0.4):
            return self.random.choice(self.nested)(depth - 1)
        return self.random.choice(self.simple)()

    def declare(self) -> str:
        of, name = self.some_type(), self.name("v")
        is_zero = of.is_plain and self.chance(0.2)
        text = f"var {name} {of.name}" if is_zero else f"{name} := {self.expression(of)}"
        self.variables.append(Place(name, of))
        return text

    def assign(self) -> str:
        of = self.some_type()
        return f"{self.place(of, writable=True) or '_'} = {self.expression(of, 3)}"

    def assign_several(self) -> str:
        of = self.some_type()
        risk, self.risk = self.risk, 0  # Go leaves open how much is assigned before a panic
        first, second = self.place(of, writable=True), self.place(of, writable=True)
        self.risk = risk
        if not first:
            return self.declare()
        if self.chance(0.2):
            return f"swap(&{first}, &{second})"
        return f"{first}, {second} = {self.random.choice([second, self.expression(of)])}, {first}"

    def update(self) -> str:
        of = self.random.choice(self.numbers)
        target = self.place(of, writable=True)
        if not target:
            return self.declare()
        if self.chance(0.2):
            return target + self.random.choice(["++", "--"])
        operator, right = self.right_side(of, 2)
        if of.kind == "float":
            return f"{target} = {of.name}({target} {operator} {right})"
        return f"{target} {operator}= {right}"

    def observe(self) -> str:
        of = self.some_type(lambda each: not each.parts)
        return self.mix(self.computed(of, 3), of)

    def change_collection(self) -> str:
        collections = [each for each in self.types if each.kind in ("slice", "map")]
        of = self.random.choice(collections) if collections else None
        target = self.place(of, writable=True) if of else None
        if not of or not target:
            return self.assign()
        if of.kind == "slice":
            if self.chance(0.4):
                return f"copy({target}, {self.expression(of)})"
            return f"{target} = push({self.expression(of, 1)}, {self.expression(of.parts[0])})"
        key, element = (self.expression(part, 1) for part in of.parts)
        operator = "+=" if of.parts[1].kind in ("int", "uint") and self.chance(0.5) else "="
        store = f"{target}[{key}] {operator} {element}"
        return f"delete({target}, {key})" if self.chance(0.25) else store

    def leave(self) -> str:
        if self.frame.jumps and self.chance(0.8):
            jump = self.random.choice(self.frame.jumps)
            self.jumped_to.add(jump.split()[1])
        else:
            jump = "panic(1)" if self.chance(self.risk * 20) else self.returning()
        return f"if {self.condition()} && {self.condition(1)} {{ {jump} }}"

    def returning(self) -> str:
        return "return " + ", ".join(map(self.expression, self.frame.results))

    def call_function(self) -> str:
        cheap = [f for f in self.functions if f.cost * self.frame.repeats < MOST_COST]
        if not cheap:
            return self.update()
        function = self.random.choice(cheap[-4:])
        self.frame.cost += function.cost * self.frame.repeats
        call = f"{function.name}({', '.join(self.expression(p, 1) for p in function.parameters)})"
        results = [Place(self.name("r"), of) for of in function.results]
        self.variables += results
        return f"{', '.join(each.text for each in results)} := {call}" if results else call

    def call_method(self) -> str:
        target = self.place(self.random.choice(self.structs), 0, True) if self.structs else None
        if not target:
            return self.assign()
        forms = [f"{target}.Set", f"same({target}.Set)", f"interface{{ Set(int) }}(&{target}).Set"]
        return f"{self.random.choice(forms)}({self.expression(INT)})"

    def branch(self, depth: int) -> str:
        text = f"if {self.condition()} {{\n{self.block(depth)}}}"
        if self.chance(0.2):
            return f"{text} else {self.branch(depth)}"
        return f"{text} else {{\n{self.block(depth)}}}" if self.chance(0.5) else text

    def labelled(self, jumps: list[str], repeats: int, write: Callable[[], str]) -> tuple[str, str]:
        """Writes code that may use the jumps. Returns their label, if it did, and the code."""
        label, frame = self.name("L"), self.frame
        outer = frame.jumps, frame.repeats
        frame.jumps = frame.jumps + [f"{jump} {label}" for jump in jumps]
        frame.repeats *= repeats
        text = write()
        frame.jumps, frame.repeats = outer
        return f"{label}:\n" if label in self.jumped_to else "", text

    def loop(self, header: str, depth: int, given: list[Place], repeats: int = 4) -> str:
        label, body = self.labelled(
            ["break", "continue"], repeats, lambda: self.block(depth, given)
        )
        return f"{label}for {header} {{\n{body}}}"

    def counted_loop(self, depth: int) -> str:
        i = self.name("i")
        end = f"{self.computed(INT, 1)}&3" if self.chance(0.5) else str(self.random.randint(0, 4))
        headers = [f"{i} := 0; {i} < {end}; {i}++", f"{i} := {end}; {i} >= 0; {i}--"]
        headers += [f"{i} := range {end}", f"{i} := range upTo({end})"]
        headers += [f"{i} := 0; {i} < 5 && {self.condition(1)}; {i} += 2"]
        return self.loop(self.random.choice(headers), depth, [Place(i, INT, False)])

    def range_loop(self, depth: int) -> str:
        of = self.some_type(lambda each: each.kind in ("array", "slice", "string"))
        operand = self.computed(of, 1)
        array = self.place(of, writable=True) if of.kind == "array" else None
        if array and self.chance(0.4):
            operand = f"&{array}"
        elif of.kind == "slice" and self.chance(0.4):
            operand = f"each({operand})"
        element = Type("int32", "int", 32) if of == STRING else of.parts[0]
        given = [Place(self.name("k"), INT), Place(self.name("v"), element)]
        header = f"{given[0].text}, {given[1].text} := range {operand}"
        return self.loop(header, depth, given, of.length or 6)

    def switch(self, depth: int) -> str:
        if self.chance(0.3):
            subject, cases = "", [f"case {self.condition()}" for _ in range(3)]
        else:
            values = self.random.sample(range(-3, 8), self.random.randint(1, 7))
            subject, cases = f"{self.computed(INT)} % 8", [f"case {value}" for value in values]
        if self.chance(0.6):
            cases.insert(self.random.randint(0, len(cases)), "default")

        def clauses() -> str:
            ends = [self.random.choice(["", "", "fallthrough\n"]) for _ in cases[1:]] + [""]
            bodies = [self.block(depth, count=1) + end for end in ends]
            return "".join(f"{case}:\n{body}" for case, body in zip(cases, bodies, strict=True))

        label, body = self.labelled(["break"], 1, clauses)
        return f"{label}switch {subject} {{\n{body}}}"

    def type_switch(self, depth: int) -> str:
        name = self.name("t")
        text = f"switch {name} := {self.expression(ANY)}.(type) {{\n"
        for of in self.random.sample([each for each in self.types if each.is_plain], 3):
            text += f"case {of.name}:\n{self.block(depth, [Place(name, of)], 1)}"
        return text + "}"

    def goto(self, depth: int) -> str:
        if self.chance(0.3):
            label, body = self.labelled(["goto"], 1, lambda: self.block(depth))
            return f"{{\n{{\n{body}}}\n{label}}}"
        return self.tangle(depth)

    def tangle(self, depth: int) -> str:
        """Blocks that jump to one another at random, until the bits that decide it run out."""
        step, labels = self.name("n"), [self.name("L") for _ in range(self.random.randint(2, 5))]
        targets = [self.random.choice(labels) for _ in range(len(labels) + 1)]
        common = self.observe()
        text = f"{{\n{step} := uint({self.computed(INT, 1)} & 1)\n"
        for label, target in zip(["", *labels], targets, strict=True):
            text += f"{label}:\n" if label in targets else ""
            if label:
                body = self.labelled([], 3, lambda: self.block(depth, count=1))[1]
                text += f"{{\n{body}}}\n{common if self.chance(0.7) else ''}\n"
            taken = f"{self.random.randrange(256)}>>{step}&1 == 1"
            text += f"if {step}++; {taken} {{ goto {target} }}\n"
        return text + "}"

    def body(self, function: Function, depth: int, first: str = "", count: int = 0) -> str:
        """A function from its parameters on."""
        parameters = [Place(self.name("p"), of) for of in function.parameters]
        results = [Place(self.name("o"), of) for of in function.results if self.chance(0.5)]
        if len(results) < len(function.results):
            results = []
        outer, self.frame = self.frame, Frame(function.results)
        variables = len(self.variables)
        self.variables += parameters + results
        text = first + self.block(depth, count=count) + self.returning()
        del self.variables[variables:]
        function.cost, self.frame = self.frame.cost, outer
        returns = declarations(results) or ", ".join(of.name for of in function.results)
        return f"({declarations(parameters)}) ({returns}) {{\n{text}\n}}"

    def new_function(self) -> Function:
        parameters = [self.some_type() for _ in range(self.random.randint(0, 3))]
        results = [self.some_type(lambda t: t.is_plain) for _ in range(self.random.randint(0, 2))]
        return Function(self.name("f"), parameters, results)

    def closure(self, depth: int) -> str:
        function = self.new_function()
        text = f"{function.name} := func{self.body(function, depth, self.maybe_recover())}"
        self.functions.append(function)
        return f"{text}\n{self.call_function()}"

    def maybe_recover(self, probability: float = 0.15) -> str:
        return "defer func() { mixBool(recover() != nil) }()\n" if self.chance(probability) else ""

    def guarded(self, depth: int) -> str:
        function, risk = Function("", [], []), self.risk
        is_guarded = self.chance(0.6)
        self.risk = 0.04 if is_guarded else risk
        text = self.body(function, depth, self.maybe_recover(is_guarded))
        self.risk = risk
        self.frame.cost += function.cost * self.frame.repeats
        return f"func{text}()"

    def defer(self, depth: int) -> str:
        if self.chance(0.4):
            return f"defer mix(uint64({self.computed(INT)}))"
        return "defer " + self.guarded(depth)

    def declare_struct(self, of: Type) -> str:
        fields = "; ".join(f"f{i} {part.name}" for i, part in enumerate(of.parts))
        self.in_literal = True
        self.variables = [Place("s", of)]
        get = self.place(INT, 0) or f"pick({self.place(BOOL, 0) or 'true'}, 1, 2)"
        self.variables = [Place("(*s)", of), Place("n", INT)]
        at = self.random.randrange(len(of.parts))
        value = self.expression(of.parts[at], 1)
        return (
            f"type {of.name} struct {{ {fields} }}\n"
            f"func (s {of.name}) Get() int {{ return {get} }}\n"
            f"func (s *{of.name}) Set(n int) {{ s.f{at} = {value} }}"
        )

    def declare_pure_function(self) -> str:
        function = Function(self.name("g"), [self.some_type(), INT], [self.some_type()])
        self.variables = [Place(self.name("p"), of) for of in function.parameters]
        result = function.results[0]
        text = f"func {function.name}({declarations(self.variables)}) {result.name} {{\n"
        if self.chance(0.5):
            text += f"if {self.condition()} {{ return {self.expression(result, 1)} }}\n"
        text += f"return {self.expression(result)}\n}}"
        self.pure_functions.append(function)
        return text

    def write(self) -> str:
        """The declarations, of which the last is func seedN."""
        risk, self.risk = self.risk, 0
        lines = [self.declare_struct(of) for of in self.structs]
        lines += [self.declare_pure_function() for _ in range(self.random.randint(0, 4))]
        self.variables, self.in_literal = [], False
        for _ in range(self.random.randint(0, 4)):
            variable = Place(self.name("G"), self.some_type())
            lines.append(f"var {variable.text} = {self.expression(variable.type, 1)}")
            self.variables.append(variable)
        self.risk = risk
        for _ in range(self.random.randint(1, 4)):
            function = self.new_function()
            text = self.body(function, self.random.randint(0, 2), self.maybe_recover())
            lines.append(f"func {function.name}{text}")
            self.functions.append(function)
        main = f"func seed{self.seed}() {{\nbegin({self.seed})\ndefer report(3)\n"
        for part in range(3):
            first = f"defer report({part})\n" if part == 0 else ""
            text = self.body(Function("", [], []), 3, first, self.random.randint(4, 9))
            # A function that defers is compiled differently, so most parts leave that to a caller.
            lines.append(f"func part{self.seed}_{part}{text}")
            main += f"func() {{ defer report({part}); part{self.seed}_{part}() }}()\n"
        main += "".join(f"{self.mix(each.text, each.type)}\n" for each in self.variables)
        return "\n".join([*lines, main + "}\n"])


def declarations(variables: list[Place]) -> str:
    return ", ".join(f"{each.text} {each.type.name}" for each in variables)


def generate(seeds: range) -> str:
    """One program that runs those of all the seeds, each after a line "seed N"."""
    prelude = Path(__file__).with_name("prelude.go").read_text()
    calls = "".join(f"seed{seed}()\n" for seed in seeds)
    return "\n".join(
        [prelude, *(Program(s).write() for s in seeds), f"func main() {{\n{calls}}}\n"]
    )

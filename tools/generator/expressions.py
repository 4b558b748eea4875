"""Random types, and expressions of them.

No expression has a side effect, so the order of evaluation that Go leaves open cannot show. None
is constant unless it is a literal, so none overflows at compile time. Pointers, maps and functions
are never nil and slices never empty; only the few risky forms panic.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Type:
    name: str
    kind: str
    bits: int = 0
    parts: tuple["Type", ...] = ()  # fields; the element; a map's key and element
    length: int = 0

    @property
    def is_plain(self) -> bool:
        """Whether its zero value is safe to use, and it is comparable."""
        if self.kind in ("struct", "array"):
            return all(part.is_plain for part in self.parts)
        return self.kind in ("int", "uint", "float", "complex", "bool", "string")

    @property
    def size(self) -> int:
        return max(1, max(self.length, 1) * sum(part.size for part in self.parts))


INTEGERS = [Type(f"{k}{b or ''}", k, b or 64) for k in ("int", "uint") for b in (0, 8, 16, 32, 64)]
FLOATS = [Type("float32", "float", 32), Type("float64", "float", 64)]
INT, BOOL, STRING = INTEGERS[0], Type("bool", "bool"), Type("string", "string")
COMPLEX, ANY, GETTER = Type("complex128", "complex"), Type("any", "any"), Type("Getter", "getter")


@dataclass
class Place:
    text: str
    type: Type
    is_writable: bool = True


@dataclass
class Function:
    name: str
    parameters: list[Type]
    results: list[Type]
    cost: int = 1


@dataclass
class Written:
    """An expression that may be repeated, to tempt the optimiser to reuse its value."""

    text: str
    type: Type
    scope: list[Place]
    risk: float


@dataclass
class Expressions:
    seed: int
    types: list[Type] = field(default_factory=list)
    variables: list[Place] = field(default_factory=list)
    pure_functions: list[Function] = field(default_factory=list)
    written: list[Written] = field(default_factory=list)
    in_literal: bool = False  # where calling a function variable could recurse
    names: int = 0

    def __post_init__(self) -> None:
        self.random = random.Random(self.seed)
        self.risk = self.random.choice([0, 0, 0.003, 0.02])
        self.numbers = [INT, *self.random.sample(INTEGERS + FLOATS, self.random.randint(1, 4))]
        self.types = [*self.numbers, BOOL, STRING, *([COMPLEX] if self.chance(0.15) else [])]
        for _ in range(self.random.randint(2, 10)):
            self.types.append(self.new_type())
        self.types = list(dict.fromkeys(self.types))
        self.structs = [each for each in self.types if each.kind == "struct"]
        if self.chance(0.5):
            self.types += [ANY, *([GETTER] if self.structs else [])]

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def name(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.seed}_{self.names}"

    def some_type(self, fits: Callable[[Type], bool] = lambda _: True) -> Type:
        return self.random.choice([each for each in self.types if fits(each)])

    def new_type(self) -> Type:
        part = self.some_type(lambda each: each.size < 25)
        match self.random.choice("ssssaaappllmf"):
            case "s":
                count = self.random.choice([1, 2, 2, 3, 5])
                fields = tuple(self.some_type(lambda each: each.size < 25) for _ in range(count))
                return Type(self.name("S"), "struct", parts=fields)
            case "a":
                length = self.random.choice([1, 2, 3, 4, 17] if part.size < 3 else [1, 2, 3])
                return Type(f"[{length}]{part.name}", "array", parts=(part,), length=length)
            case "p":
                return Type(f"*{part.name}", "pointer", parts=(part,))
            case "l":
                return Type(f"[]{part.name}", "slice", parts=(part,))
            case "m":
                key = self.some_type(lambda each: each.kind in ("int", "uint", "string", "bool"))
                element = self.some_type(lambda each: each.is_plain)
                return Type(f"map[{key.name}]{element.name}", "map", parts=(key, element))
            case _:
                return Type(f"func(int) {part.name}", "function", parts=(part,))

    def index(self, length: str, depth: int) -> str:
        if self.chance(self.risk * 5):
            return f"{self.computed(INT, depth - 1)}&3"
        if length.isdigit() and (depth <= 0 or self.chance(0.5)):
            return str(self.random.randrange(int(length)))
        return f"wrap({self.expression(INT, depth - 1)}, {length})" if depth > 0 else "0"

    def part_of(self, place: Place, wanted: Type, depth: int) -> Place:
        """Goes down from a place that contains the wanted type to a part that has it."""
        while place.type != wanted:
            text, whole, is_writable = place.text, place.type, place.is_writable
            at = self.random.choice([i for i, p in enumerate(whole.parts) if contains(p, wanted)])
            if whole.kind == "struct":
                text += f".f{at}"
            elif whole.kind == "pointer":
                text, is_writable = f"(*{text})", True
            else:
                length = str(whole.length) if whole.length else f"len({text})"
                text += f"[{self.index(length, depth)}]"
                is_writable |= whole.kind == "slice"
            place = Place(text, whole.parts[at], is_writable)
        return place

    def place(self, wanted: Type, depth: int = 1, writable: bool = False) -> str | None:
        roots = [v for v in self.variables if contains(v.type, wanted)]
        roots = [v for v in roots if v.is_writable or not writable]
        if not roots:
            return None
        recent = roots[-3:] if self.chance(0.6) else roots
        return self.part_of(self.random.choice(recent), wanted, depth).text

    def constant(self, wanted: Type) -> str:
        if wanted.kind == "float":
            return self.random.choice(["1", "2", "-1", "0.5", "0.1", "-3.75", "1e10", "3", "1e-7"])
        low = -(1 << wanted.bits - 1) if wanted.kind == "int" else 0
        high = low + (1 << wanted.bits) - 1
        power = (1 << self.random.randrange(wanted.bits)) + self.random.randint(-1, 1)
        edges = [low, high, -1, power, -power, self.random.randint(low, high)]
        value = self.random.choice(edges) if self.chance(0.4) else self.random.randint(0, 9)
        return str(min(max(value, low), high))

    def literal(self, wanted: Type, depth: int) -> str:
        name, parts = wanted.name, wanted.parts
        match wanted.kind:
            case "int" | "uint" | "float":
                return f"{name}({self.constant(wanted)})"
            case "bool":
                return self.random.choice(["true", "false"])
            case "string":
                return self.random.choice(['""', '"a"', '"pawl"', '"héé"', r'"\xff0"', '"世界"'])
            case "complex":
                return f"complex128({self.constant(FLOATS[1])} + 2i)"
            case "struct" | "array" | "slice":
                return f"({self.composite(wanted, depth)})"
            case "pointer":
                target = self.place(parts[0], depth, writable=True) if self.chance(0.7) else None
                return f"(&{target})" if target else f"new({self.expression(parts[0], depth - 1)})"
            case "map":
                key, element = (self.expression(part, depth - 1) for part in parts)
                return f"({name}{{{key}: {element}}})"
            case "function":
                return self.function_literal(parts[0], depth)
            case "getter":
                return f"Getter({self.expression(self.random.choice(self.structs), depth - 1)})"
            case _:
                return f"any({self.expression(self.some_type(lambda t: t.is_plain), depth - 1)})"

    def composite(self, wanted: Type, depth: int) -> str:
        if wanted.kind == "struct":
            slots = [(f"f{i}", part) for i, part in enumerate(wanted.parts)]
        else:
            count = wanted.length or self.random.randint(1, 4)
            slots = [(str(i), wanted.parts[0]) for i in range(count)]
        if wanted.is_plain and (len(slots) > 5 or self.chance(0.3)):
            slots = self.random.sample(slots, self.random.randint(0, min(len(slots), 3)))
        values = ", ".join(f"{key}: {self.expression(part, depth - 1)}" for key, part in slots)
        return f"{wanted.name}{{{values}}}"

    def function_literal(self, result: Type, depth: int) -> str:
        parameter, was_in_literal = self.name("x"), self.in_literal
        self.variables.append(Place(parameter, INT))
        self.in_literal = True
        body = self.expression(result, depth - 1)
        self.in_literal = was_in_literal
        self.variables.pop()
        return f"(func({parameter} int) {result.name} {{ return {body} }})"

    def expression(self, wanted: Type, depth: int = 2) -> str:
        if self.chance(0.2):
            return self.literal(wanted, depth)
        if depth <= 0:
            return self.place(wanted, 0) or self.literal(wanted, 0)
        return self.computed(wanted, depth)

    def computed(self, wanted: Type, depth: int = 2) -> str:
        """An expression that is not constant."""
        text = self.repetition(wanted) if self.chance(0.35) and not self.in_literal else None
        if not text and depth > 0 and self.chance(0.7):
            text = self.operation(wanted, depth) if self.chance(0.75) else self.call(wanted, depth)
        text = text or self.place(wanted, depth) or f"same({self.literal(wanted, depth)})"
        if len(text) < 70 and not text.isidentifier():
            self.written.append(Written(text, wanted, self.variables.copy(), self.risk))
        return text

    def repetition(self, wanted: Type) -> str | None:
        texts = [
            each.text
            for each in self.written[-20:]
            if each.type == wanted
            and each.risk <= self.risk
            and each.scope == self.variables[: len(each.scope)]
        ]
        return self.random.choice(texts) if texts else None

    def call(self, wanted: Type, depth: int) -> str | None:
        def operand(of: Type = wanted) -> str:
            return self.expression(of, depth - 1)

        source = self.some_type()
        if source.kind == "map" and source.parts[1] == wanted:
            return f"{operand(source)}[{operand(source.parts[0])}]"
        if source.kind == "function" and source.parts[0] == wanted and not self.in_literal:
            return f"{operand(source)}({operand(INT)})"
        if source.kind in ("struct", "getter") and wanted == INT:
            return f"{operand(source)}.Get()"
        if source == ANY and wanted.is_plain:
            if self.chance(self.risk * 5):
                return f"{operand(ANY)}.({wanted.name})"
            return f"held({operand(ANY)}, {operand()})"
        functions = [each for each in self.pure_functions if each.results == [wanted]]
        if functions and self.chance(0.7):
            function = self.random.choice(functions)
            return f"{function.name}({', '.join(map(operand, function.parameters))})"
        if self.chance(0.3):
            return f"(Box[{wanted.name}]{{{operand()}}}).Open()"
        return f"pick({operand(BOOL)}, {operand()}, {operand()})"

    def operation(self, wanted: Type, depth: int) -> str | None:
        if wanted.kind == "bool":
            return self.condition(depth)
        if wanted.kind in ("int", "uint", "float"):
            return self.arithmetic(wanted, depth)
        left, right = self.computed(wanted, depth - 1), self.expression(wanted, depth - 1)
        if wanted.kind == "string":
            character = f"string(rune({self.computed(INT, depth - 1)}))"
            forms = [f"{left} + {right}", f"{left} + {character}", f"string([]rune({left}))"]
            return f"cut({self.random.choice(forms)})"
        if wanted.kind == "complex":
            return f"({left} {self.random.choice('+-')} {right})"
        if wanted.kind != "slice":
            return None
        arrays = [t for t in self.types if t.kind == "array" and t.parts == wanted.parts]
        array = self.place(arrays[0], writable=True) if arrays else None
        if array and self.chance(0.6):
            return f"{array}[:]"
        return f"{self.random.choice(['head', 'tail'])}({left}, {self.expression(INT, 0)})"

    def condition(self, depth: int = 2) -> str:
        if depth > 1 and self.chance(0.35):
            left, right = self.computed(BOOL, depth - 1), self.expression(BOOL, depth - 1)
            negation, operator = self.random.choice(["", "!"]), self.random.choice(["&&", "||"])
            return f"{negation}({left} {operator} {right})"
        of = self.some_type(lambda each: each.is_plain or each == ANY)
        operators = ["==", "!="]
        if of.kind in ("int", "uint", "float", "string"):
            operators += ["<", "<=", ">", ">="]
        sides = [self.computed(of, depth - 1), self.expression(of, depth - 1)]
        self.random.shuffle(sides)
        return f"({sides[0]} {self.random.choice(operators)} {sides[1]})"

    def right_side(self, wanted: Type, depth: int) -> tuple[str, str]:
        """An operator, and what may follow it."""
        operators = ["+", "+", "-", "*", "/"]
        if wanted.kind != "float":
            operators += ["%", "&", "|", "^", "&^", "<<", ">>"]
        operator = self.random.choice(operators)
        if operator in ("<<", ">>"):
            count = self.computed(self.random.choice([*self.numbers[:1], *INTEGERS[4:]]), depth - 1)
            forms = [f"uint8({count})", f"({count}&31)", str(self.random.randrange(70))]
            return operator, count if self.chance(self.risk * 5) else self.random.choice(forms)
        if operator in ("/", "%") and wanted.kind != "float":
            constant, value = self.constant(wanted), self.computed(wanted, depth - 1)
            if constant != "0" and self.chance(0.6):
                return operator, constant
            return operator, value if self.chance(self.risk * 10) else f"({value}|1)"
        return operator, self.expression(wanted, depth - 1)

    def arithmetic(self, wanted: Type, depth: int) -> str:
        if self.chance(0.15):
            source = self.random.choice(self.numbers if self.chance(0.7) else INTEGERS + FLOATS)
            value = self.computed(source, depth - 1)
            if source.kind == "float" and wanted.kind != "float":
                value = f"small(float64({value}))"
            return f"{wanted.name}({value})"
        left = self.computed(wanted, depth - 1)
        if self.chance(0.1):
            function = self.random.choice(["min", "max", "sum"])
            return f"{function}({left}, {self.expression(wanted, depth - 1)})"
        if self.chance(0.08):
            return f"({'-' if wanted.kind == 'float' else self.random.choice('-^')}{left})"
        operator, right = self.right_side(wanted, depth)
        if operator in ("+", "-", "*", "&", "&^") and self.chance(0.3):
            left, right = right, left
        # The conversion forbids a fused multiply and add.
        return f"{wanted.name if wanted.kind == 'float' else ''}({left} {operator} {right})"


def contains(whole: Type, wanted: Type) -> bool:
    has_places = whole.kind in ("struct", "array", "slice", "pointer")
    return whole == wanted or (has_places and any(contains(part, wanted) for part in whole.parts))

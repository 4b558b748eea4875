// The imports of window.c, and the listeners that call its exports.

/** What src/scene/input.h calls the key that a KeyboardEvent's `code` names. */
function keyName(code) {
  const IRREGULAR = {
    BracketLeft: "LeftBracket", BracketRight: "RightBracket", Quote: "Apostrophe", Backquote: "GraveAccent",
    IntlBackslash: "World1", IntlRo: "World2", ContextMenu: "Menu", MetaLeft: "LeftSuper", MetaRight: "RightSuper",
  };
  return IRREGULAR[code] ?? code.replace(/^(Key|Arrow)/, "").replace(/^Numpad/, "Kp").replace(/^Digit/, "Num")
    .replace(/^(Shift|Control|Alt)(Left|Right)$/, "$2$1");
}

class PageWindow {
  constructor(module, canvas, binding) {
    Object.assign(this, { module, canvas, binding, address: 0, isTyping: false, wantsLock: false, pasted: "" });
    this.keysDown = new Set();
    this.gamepads = [null, null, null, null]; // the browser's index of the one in each slot
    // Text comes through a field that no one sees, so input methods and phones' keyboards work.
    this.field = Object.assign(document.createElement("textarea"), { autocapitalize: "off", spellcheck: false, tabIndex: -1 });
    this.field.style.cssText = "position:fixed;left:0;top:0;width:1px;height:1px;opacity:0;font-size:16px;pointer-events:none";
  }

  open(address) {
    if (!this.binding.open(this.canvas)) return false;
    this.address = address;
    this.listeners = new AbortController();
    document.body.append(this.field);
    this.listenToKeys();
    this.listenToPointers();
    return true;
  }

  close() {
    this.listeners.abort();
    this.setCursor(false, false);
    this.address = 0;
  }

  on(target, type, listener) {
    target.addEventListener(type, listener, { passive: false, signal: this.listeners.signal });
  }

  take(kind, ...values) {
    return this.module.exports[`take${kind}`](this.address, ...values);
  }

  press(code, isDown) {
    if (isDown) this.keysDown.add(code);
    else this.keysDown.delete(code);
    return this.module.lend(keyName(code), (name) => this.take("Key", name, isDown));
  }

  listenToKeys() {
    this.on(window, "keydown", (event) => {
      if (event.isComposing) return;
      const isKnown = event.repeat || this.press(event.code, true);
      const isBrowsers = event.ctrlKey || event.metaKey || /^F(5|11|12)$/.test(event.code);
      const isText = this.isTyping && (event.key.length <= 2 || !/^(Tab|Enter|Backspace|Arrow|Page)/.test(event.key));
      if (isKnown && !isBrowsers && !isText) event.preventDefault();
    });
    this.on(window, "keyup", (event) => {
      // macOS reports no release of a key while Command is down.
      const codes = event.key === "Meta" ? [...this.keysDown] : [event.code];
      for (const code of codes) this.press(code, false);
    });
    this.on(window, "blur", () => {
      this.keysDown.clear();
      this.take("FocusLost");
    });
    const takeText = (event) => {
      if (event.isComposing) return;
      this.module.lend(this.field.value.replace(/[\0-\x1f]/g, ""), (text) => this.take("Text", text));
      this.field.value = "";
    };
    this.on(this.field, "input", takeText);
    this.on(this.field, "compositionend", takeText);
    this.on(document, "paste", (event) => {
      this.pasted = event.clipboardData.getData("text");
      event.preventDefault();
    });
  }

  listenToPointers() {
    const { canvas } = this;
    const PHASES = { pointerdown: 0, pointermove: 1, pointerup: 2, pointercancel: 2 };
    for (const [type, phase] of Object.entries(PHASES)) {
      this.on(canvas, type, (event) => {
        const { offsetX: x, offsetY: y } = event;
        if (event.pointerType === "touch") this.take("Touch", phase, event.pointerId, x, y);
        else this.take("Mouse", x, y, event.movementX, event.movementY, event.buttons);
        if (phase === 0 && !document.pointerLockElement) canvas.setPointerCapture(event.pointerId);
      });
    }
    // Locking the pointer, and showing a phone's keyboard, are allowed only from a press.
    this.on(canvas, "click", () => {
      if (this.wantsLock) this.lock();
      if (this.isTyping) this.field.focus();
    });
    this.on(canvas, "mousedown", (event) => {
      window.focus(); // for a game in a frame
      event.preventDefault();
    });
    this.on(canvas, "pointerleave", (event) => event.pointerType === "touch" || this.take("MouseLeave"));
    this.on(canvas, "contextmenu", (event) => event.preventDefault());
    this.on(canvas, "wheel", (event) => {
      const notch = [100, 3, 1][event.deltaMode];
      this.take("Wheel", event.deltaX / notch, -event.deltaY / notch);
      event.preventDefault();
    });
  }

  /** Gamepads send no events, so call this before each frame. */
  pollGamepads() {
    const pads = navigator.getGamepads?.() ?? [];
    for (const pad of pads) {
      const free = this.gamepads.indexOf(null);
      if (pad && free >= 0 && !this.gamepads.includes(pad.index)) this.gamepads[free] = pad.index;
    }
    this.gamepads.forEach((index, slot) => {
      if (index === null) return;
      const { buttons = [], axes = [] } = pads[index] ?? {};
      const held = buttons.reduce((bits, button, i) => bits | (button.pressed << i), 0);
      const values = [axes[0], axes[1], axes[2], axes[3], buttons[6]?.value, buttons[7]?.value];
      this.take("Gamepad", slot, Boolean(pads[index]), held, ...values.map((value) => value ?? 0));
      if (!pads[index]) this.gamepads[slot] = null;
    });
  }

  lock() {
    if (!document.pointerLockElement) this.canvas.requestPointerLock?.()?.catch(() => {});
  }

  setCursor(isHidden, wantsLock) {
    const shape = isHidden ? "none" : "";
    if (this.canvas.style.cursor !== shape) this.canvas.style.cursor = shape;
    if (wantsLock && !this.wantsLock) this.lock();
    if (!wantsLock && this.wantsLock) document.exitPointerLock?.();
    this.wantsLock = wantsLock;
  }

  setTyping(isTyping) {
    if (isTyping && !this.isTyping) this.field.focus();
    if (!isTyping && this.isTyping) this.field.blur();
    this.isTyping = isTyping;
  }

  imports() {
    const { module, canvas } = this;
    return {
      openWindow: (address) => this.open(address),
      closeWindow: () => this.close(),
      fitCanvas: (address, limit) => {
        const { gl } = this.binding;
        this.limit ||= Math.min(limit, gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
        const { width, height, density } = pixelsOf(canvas, this.limit || limit);
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        module.view(Float32Array, address, 3).set([width, height, density]);
      },
      setCursor: (isHidden, isLocked) => this.setCursor(Boolean(isHidden), Boolean(isLocked)),
      setTyping: (isTyping) => this.setTyping(Boolean(isTyping)),
      rumble: (slot, strongMagnitude, weakMagnitude, seconds) => {
        const motors = navigator.getGamepads?.()[this.gamepads[slot]]?.vibrationActuator;
        motors?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration: 1000 * seconds }).catch(() => {});
      },
      copy: (text, size) => {
        this.pasted = module.string(text, size);
        navigator.clipboard?.writeText(this.pasted).catch(() => {});
      },
      paste: (address) => module.give(module.encoder.encode(this.pasted), address),
    };
  }
}

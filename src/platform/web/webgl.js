// The imports of graphics.c: OpenGL ES 3.0's C functions, on WebGL2, whose objects are not numbers.

class WebGlBinding {
  constructor(module) {
    this.module = module;
    this.gl = null;
    this.objects = [null];
    this.freeNames = [];
    this.strings = new Map();
  }

  /** Makes the context, or takes it up again after a loss. False if there is no WebGL2. */
  open(canvas) {
    const wanted = { alpha: false, antialias: false, depth: false, powerPreference: "high-performance" };
    this.gl = canvas.getContext("webgl2", wanted);
    this.extensions = ["EXT_color_buffer_float", "EXT_color_buffer_half_float", "EXT_texture_filter_anisotropic"]
      .filter((name) => this.gl?.getExtension(name));
    return this.gl !== null;
  }

  name(object) {
    const name = this.freeNames.pop() ?? this.objects.length;
    this.objects[name] = object;
    return name;
  }

  forget(kind, name) {
    if (!name) return;
    this.gl[`delete${kind}`](this.objects[name]);
    this.objects[name] = null;
    this.freeNames.push(name);
  }

  /** The address of a string that lasts for good. */
  intern(text) {
    if (!this.strings.has(text)) this.strings.set(text, this.module.store(text));
    return this.strings.get(text);
  }

  /** The arguments that give WebGL some pixels: a view of the type it insists on, and an index. */
  pixels(type, address) {
    const { gl } = this;
    const Type = { [gl.FLOAT]: Float32Array, [gl.HALF_FLOAT]: Uint16Array, [gl.UNSIGNED_INT]: Uint32Array }[type] ?? Uint8Array;
    return [this.module.view(Type, 0), (address >>> 0) / Type.BYTES_PER_ELEMENT];
  }

  /** Those that differ from C only in the first letter, or in taking objects. */
  plainImports() {
    const imports = {}, { objects, module } = this;
    const method = (name) => name[0].toLowerCase() + name.slice(1);
    const NUMBERS_ONLY = `ActiveTexture BlendFunc BlitFramebuffer Clear ClearColor DepthFunc DepthMask
      Disable DisableVertexAttribArray DrawArraysInstanced DrawElementsInstanced Enable
      EnableVertexAttribArray Finish FrontFace GenerateMipmap PixelStorei ReadBuffer
      RenderbufferStorageMultisample Scissor TexParameteri VertexAttribDivisor VertexAttribPointer
      Viewport`;
    for (const name of NUMBERS_ONLY.split(/\s+/)) {
      const call = WebGL2RenderingContext.prototype[method(name)];
      imports[`gl${name}`] = (...values) => call.apply(this.gl, values);
    }
    const PLACE_OF_OBJECT = {
      BindBuffer: 1, BindBufferBase: 2, BindFramebuffer: 1, BindRenderbuffer: 1, BindTexture: 1,
      BindVertexArray: 0, CompileShader: 0, FramebufferRenderbuffer: 3, FramebufferTexture2D: 3,
      LinkProgram: 0, UniformBlockBinding: 0, UseProgram: 0,
    };
    for (const [name, place] of Object.entries(PLACE_OF_OBJECT)) {
      const call = WebGL2RenderingContext.prototype[method(name)];
      imports[`gl${name}`] = (...values) => {
        values[place] = objects[values[place]];
        if (values[place] || !this.gl.isContextLost()) call.apply(this.gl, values);
      };
    }
    for (const kind of ["Buffer", "Framebuffer", "Renderbuffer", "Texture", "VertexArray"]) {
      imports[`glGen${kind}s`] = (count, address) => {
        const names = module.view(Uint32Array, address, count);
        for (let i = 0; i < count; i++) names[i] = this.name(this.gl[`create${kind}`]());
      };
      imports[`glDelete${kind}s`] = (count, address) => {
        for (const name of module.view(Uint32Array, address, count)) this.forget(kind, name);
      };
    }
    return imports;
  }

  /** A context may be lost in mid-frame. Until the page hears of it, everything seems to succeed. */
  programImports() {
    const imports = {}, { objects, module } = this;
    const unlessLost = (otherwise, call) => (...values) => this.gl.isContextLost() ? otherwise : call(...values);
    for (const kind of ["Program", "Shader"]) {
      imports[`glCreate${kind}`] = (stage) => this.name(this.gl[`create${kind}`](stage));
      imports[`glDelete${kind}`] = (name) => this.forget(kind, name);
      imports[`glGet${kind}iv`] = (name, question, address) => {
        const answer = objects[name] && this.gl[`get${kind}Parameter`](objects[name], question);
        module.view(Int32Array, address, 1)[0] = this.gl.isContextLost() ? 1 : answer;
      };
      imports[`glGet${kind}InfoLog`] = (name, size, _, address) => {
        const log = module.view(Uint8Array, address, size).fill(0);
        module.encoder.encodeInto(this.gl[`get${kind}InfoLog`](objects[name]) ?? "", log.subarray(0, -1));
      };
    }
    return {
      ...imports,
      glAttachShader: unlessLost(0, (program, shader) => this.gl.attachShader(objects[program], objects[shader])),
      glShaderSource: unlessLost(0, (shader, count, sources) => {
        const parts = Array.from(module.view(Uint32Array, sources, count), (part) => module.string(part));
        this.gl.shaderSource(objects[shader], parts.join(""));
      }),
      glGetUniformBlockIndex: unlessLost(-1, (program, name) => this.gl.getUniformBlockIndex(objects[program], module.string(name))),
      // The device sets a uniform as soon as it has found it, so only the last is kept.
      glGetUniformLocation: unlessLost(-1, (program, name) => {
        this.uniform = this.gl.getUniformLocation(objects[program], module.string(name));
        return this.uniform ? 0 : -1;
      }),
      glUniform1i: (location, value) => location < 0 || this.gl.uniform1i(this.uniform, value),
      glCheckFramebufferStatus: (target) => {
        const status = this.gl.checkFramebufferStatus(target);
        return this.gl.isContextLost() ? this.gl.FRAMEBUFFER_COMPLETE : status;
      },
    };
  }

  imports() {
    const { module } = this, NUM_EXTENSIONS = 0x821d;
    let mapped = 0;
    return {
      ...this.plainImports(),
      ...this.programImports(),
      glGetString: (question) => this.intern(question === this.gl.VERSION ? "OpenGL ES 3.0 (WebGL2)" : `${this.gl.getParameter(question)}`),
      glGetStringi: (_, index) => this.intern(`GL_${this.extensions[index]}`),
      glGetIntegerv: (question, address) => {
        module.view(Int32Array, address, 1)[0] = question === NUM_EXTENSIONS ? this.extensions.length : this.gl.getParameter(question);
      },
      glBufferData: (target, size, data, usage) => this.gl.bufferData(target, data ? module.view(Uint8Array, data, size) : size, usage),
      glBufferSubData: (target, offset, size, data) => this.gl.bufferSubData(target, offset, module.view(Uint8Array, data, size)),
      glTexImage2D: (target, level, stored, width, height, border, channels, type, data) =>
        this.gl.texImage2D(target, level, stored, width, height, border, channels, type, ...(data ? this.pixels(type, data) : [null])),
      glTexSubImage2D: (target, level, x, y, width, height, channels, type, data) =>
        this.gl.texSubImage2D(target, level, x, y, width, height, channels, type, ...this.pixels(type, data)),
      // With no address, it reads into the buffer that is bound.
      glReadPixels: (x, y, width, height, channels, type, data) =>
        this.gl.readPixels(x, y, width, height, channels, type, ...(data ? this.pixels(type, data) : [0])),
      glDrawBuffers: (count, layers) => this.gl.drawBuffers(Array.from(module.view(Uint32Array, layers, count))),
      glClearBufferuiv: (kind, layer, values) => this.gl.clearBufferuiv(kind, layer, module.view(Uint32Array, values, 4)),
      // The device maps a buffer only to read it, so a copy will do.
      glMapBufferRange: (target, offset, size) => {
        mapped = module.exports.allocate(size);
        this.gl.getBufferSubData(target, offset, module.view(Uint8Array, mapped, size));
        return mapped;
      },
      glUnmapBuffer: () => (module.exports.release(mapped), 1),
    };
  }
}

// Notes, at each animation frame, whether the pictures in an output have changed, and
// counts the bytes that arrive from the kernel.
output => {
  const thumb = new OffscreenCanvas(240, 120).getContext('2d', {willReadFrequently: true});
  const describe = e => {
    if (e.tagName === 'IMG') return e.complete ? e.src : null;
    if (e.tagName !== 'CANVAS') return e.innerHTML;
    thumb.clearRect(0, 0, 240, 120);
    thumb.drawImage(e, 0, 0, 240, 120);
    let hash = 0;
    for (const v of new Uint32Array(thumb.getImageData(0, 0, 240, 120).data.buffer))
      hash = (hash * 31 + v) | 0;
    return hash;
  };
  const log = window.probe = {changes: [], inputs: [], blank: 0, bytes: 0};
  // JupyterLab has no public way to its socket, and the browser's debugger would slow the drag.
  const socket = window.jupyterapp?.shell.currentWidget.sessionContext.session.kernel._ws;
  socket?.addEventListener('message', ({data}) => log.bytes += data.byteLength ?? new Blob([data]).size);
  for (const type of ['keydown', 'pointermove'])
    window.addEventListener(type, e => log.inputs.push(e.timeStamp), true);
  let last;
  const frame = () => {
    if (window.probe !== log) return;
    const parts = [...output.querySelectorAll('img, svg, canvas')]
      .filter(e => e.getBoundingClientRect().width > 150).map(describe);
    if (!parts.length) log.blank++;
    else if (!parts.includes(null)) {
      const now = parts.join();
      if (last !== undefined && now !== last) log.changes.push(performance.now());
      last = now;
    }
    requestAnimationFrame(frame);
  };
  frame();
}

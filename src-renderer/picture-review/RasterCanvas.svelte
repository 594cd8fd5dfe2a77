<script lang="ts">
  import type { Raster } from '../../src-shared/model/picture'

  const { raster, label }: { raster: Raster; label: string } = $props()

  function paint(canvas: HTMLCanvasElement): void {
    const { width, height, data } = raster
    Object.assign(canvas, { width, height })
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0)
  }
</script>

<div role="img" aria-label={label}><canvas {@attach paint}></canvas></div>

<style>
  div,
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>

// The field of orbs. Each is a square on which a shader traces a sphere and its glow:
// that is perfectly round, and without a graphics card several times cheaper than a mesh.
import {
  Color,
  InstancedBufferAttribute,
  InstancedMesh,
  LinearSRGBColorSpace,
  Object3D,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  ShaderMaterial,
} from "three";

export const ORB_COUNT = 26;
const TONES = ["#3b82f6", "#6366f1", "#ec4899", "#10b981", "#f5b324"];
// A long lens, since a wide one stretches the orbs near the edges into eggs.
const VIEW_DEGREES = 16;
const NEAREST = 46;
const FARTHEST = 110;
const HALF_VIEW = Math.tan((VIEW_DEGREES * Math.PI) / 360);
// How far an orb's glow reaches, in its radii.
const GLOW = 2.5;

const vertexShader = /* glsl */ `
  attribute vec4 tone;
  varying vec4 vTone;
  varying vec2 vOffset;
  flat varying vec3 vAcross;
  flat varying vec3 vUp;
  void main() {
    vec4 centre = modelViewMatrix * instanceMatrix[3];
    float radius = length(instanceMatrix[0].xyz);
    float fog = smoothstep(${NEAREST}.0, ${FARTHEST + 30}.0, -centre.z);
    vTone = vec4(mix(tone.rgb, vec3(0.08, 0.13, 0.36), fog * 0.7), tone.a * (1.0 - fog * 0.5));
    vOffset = position.xy * ${GLOW};
    vAcross = instanceMatrix[0].xyz / radius;
    vUp = instanceMatrix[1].xyz / radius;
    centre.xy += vOffset * radius;
    gl_Position = projectionMatrix * centre;
  }`;

const fragmentShader = /* glsl */ `
  varying vec4 vTone;
  varying vec2 vOffset;
  flat varying vec3 vAcross;
  flat varying vec3 vUp;
  void main() {
    float distance = length(vOffset);
    float glow = max(1.0 - distance / ${GLOW}, 0.0);
    gl_FragColor = vec4(vTone.rgb, 0.6 * glow) * (vTone.a * glow * glow * 0.95);
    if (distance >= 1.0) return;

    vec3 normal = vec3(vOffset, sqrt(1.0 - distance * distance));
    float light = max(dot(normal, vec3(-0.45, 0.6, 0.66)), 0.0);
    float rim = (1.0 - normal.z) * (1.0 - normal.z);
    float band = sin(dot(normal, vUp) * 3.5 + sin(dot(normal, vAcross) * 2.5) * 1.4);
    vec3 colour = vTone.rgb * (0.34 + 0.72 * light + 0.06 * band + 1.1 * rim);
    colour += 0.42 * pow(light, 14.0);
    // The edge fades out, which stays smooth however few pixels the canvas has.
    float cover = vTone.a * smoothstep(0.12, 0.62, normal.z);
    gl_FragColor = mix(gl_FragColor, vec4(colour, 1.0), cover);
  }`;

/** Evenly spread fractions, so that no part of the screen is crowded or bare. */
const spread = (index, step) => (0.5 + index * step) % 1;

function describeOrb(index) {
  return {
    x: 2 * spread(index, 0.7549) - 1,
    y: 2 * spread(index, 0.5698) - 1,
    // Farthest first, which is the order that translucent things must be drawn in.
    depth: FARTHEST - ((FARTHEST - NEAREST) * index) / (ORB_COUNT - 1),
    radius: 0.4 + 0.75 * spread(index, 0.4142),
    opacity: 0.38 + 0.4 * spread(index, 0.3028),
    pace: 0.6 + 0.8 * spread(index, 0.2361),
    phase: index * 2.4,
  };
}

export function createOrbs() {
  const orbs = Array.from({ length: ORB_COUNT }, (_, index) => describeOrb(index));
  const tones = orbs.flatMap(({ opacity }, index) => [
    ...new Color().setStyle(TONES[index % TONES.length], LinearSRGBColorSpace).toArray(),
    opacity,
  ]);
  const tone = new InstancedBufferAttribute(new Float32Array(tones), 4);
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
  });
  const square = new PlaneGeometry(2, 2).setAttribute("tone", tone);
  const spheres = new InstancedMesh(square, material, ORB_COUNT);
  spheres.frustumCulled = false;
  const scene = new Scene().add(spheres);
  const camera = new PerspectiveCamera(VIEW_DEGREES, 1, 1, 2 * FARTHEST);
  const pose = new Object3D();

  function arrange(seconds, aspect) {
    camera.aspect = aspect;
    camera.updateProjectionMatrix();
    orbs.forEach(({ x, y, depth, radius, pace, phase }, index) => {
      const time = seconds * pace + phase;
      const reach = depth * HALF_VIEW;
      pose.position.set(
        (x + 0.13 * Math.sin(time * 0.11 + phase)) * reach * aspect,
        (y + 0.1 * Math.cos(time * 0.09)) * reach + 0.25 * Math.sin(time * 0.6),
        -depth,
      );
      pose.rotation.set(time * 0.12, time * 0.2, phase);
      pose.scale.setScalar(radius * Math.min(1.1, 0.35 + 0.75 * aspect));
      pose.updateMatrix();
      spheres.setMatrixAt(index, pose.matrix);
    });
    spheres.instanceMatrix.needsUpdate = true;
  }

  return { scene, camera, arrange };
}

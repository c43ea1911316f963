// The field of orbs: one instanced sphere, and one instanced halo behind each.
import {
  AdditiveBlending,
  Color,
  InstancedBufferAttribute,
  InstancedMesh,
  LinearSRGBColorSpace,
  Object3D,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  ShaderMaterial,
  SphereGeometry,
} from "three";

export const ORB_COUNT = 26;
const TONES = ["#3b82f6", "#6366f1", "#ec4899", "#10b981", "#f5b324"];
// A long lens, since a wide one stretches the orbs near the edges into eggs.
const VIEW_DEGREES = 16;
const NEAREST = 46;
const FARTHEST = 110;
const HALF_VIEW = Math.tan((VIEW_DEGREES * Math.PI) / 360);

const SHARED = /* glsl */ `
  attribute vec4 tone;
  varying vec4 vTone;
  vec4 fogged(float depth) {
    float fog = smoothstep(${NEAREST}.0, ${FARTHEST + 30}.0, depth);
    return vec4(mix(tone.rgb, vec3(0.08, 0.13, 0.36), fog * 0.7), tone.a * (1.0 - fog * 0.5));
  }`;

const SPHERE = {
  vertexShader: /* glsl */ `${SHARED}
    varying vec3 vNormal;
    varying vec3 vEye;
    varying float vBand;
    void main() {
      vec4 place = modelViewMatrix * instanceMatrix * vec4(position, 1.0);
      vNormal = mat3(instanceMatrix) * normal;
      vEye = -place.xyz;
      vBand = sin(position.y * 3.5 + sin(position.x * 2.5) * 1.4);
      vTone = fogged(-place.z);
      gl_Position = projectionMatrix * place;
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 vTone;
    varying vec3 vNormal;
    varying vec3 vEye;
    varying float vBand;
    void main() {
      vec3 normal = normalize(vNormal);
      float facing = max(dot(normal, normalize(vEye)), 0.0);
      float light = max(dot(normal, vec3(-0.45, 0.6, 0.66)), 0.0);
      float rim = (1.0 - facing) * (1.0 - facing);
      vec3 colour = vTone.rgb * (0.34 + 0.72 * light + 0.06 * vBand + 1.1 * rim);
      colour += 0.42 * pow(light, 14.0);
      // The edge fades out, which stays smooth however few pixels the canvas has.
      gl_FragColor = vec4(colour, vTone.a * smoothstep(0.12, 0.62, facing));
    }`,
};

const HALO = {
  blending: AdditiveBlending,
  vertexShader: /* glsl */ `${SHARED}
    varying vec2 vOffset;
    void main() {
      vec4 centre = modelViewMatrix * instanceMatrix[3];
      vOffset = position.xy;
      vTone = fogged(-centre.z);
      centre.xy += position.xy * length(instanceMatrix[0].xyz) * 2.5;
      gl_Position = projectionMatrix * centre;
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 vTone;
    varying vec2 vOffset;
    void main() {
      float glow = max(1.0 - length(vOffset), 0.0);
      gl_FragColor = vec4(vTone.rgb, vTone.a * glow * glow * 0.95);
    }`,
};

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
  const layer = (geometry, shaders, renderOrder) => {
    const material = new ShaderMaterial({ ...shaders, transparent: true, depthTest: false });
    const mesh = new InstancedMesh(geometry.setAttribute("tone", tone), material, ORB_COUNT);
    return Object.assign(mesh, { frustumCulled: false, renderOrder });
  };
  const halos = layer(new PlaneGeometry(2, 2), HALO, 0);
  const spheres = layer(new SphereGeometry(1, 20, 14), SPHERE, 1);
  halos.instanceMatrix = spheres.instanceMatrix;
  const scene = new Scene().add(halos, spheres);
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

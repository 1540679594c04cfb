import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

const [image] = await decode.all({ buffer: workerData.bytes });
// This decoder may pick another image of the file than the one whose header was checked.
if (image.width * image.height > workerData.maxPixels) throw new Error('Too many pixels');
const { width, height, data } = await image.decode();
parentPort.postMessage({ width, height, data }, [data.buffer]);

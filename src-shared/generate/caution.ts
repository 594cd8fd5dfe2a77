export { generationCaution } from './fault'

// Shows what the host itself spends on a start.
export const detect = () => 'und';

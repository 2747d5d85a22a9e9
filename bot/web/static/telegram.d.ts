export function secretIn(fragment: string): string;
export function settleIntoTelegram(): void;
